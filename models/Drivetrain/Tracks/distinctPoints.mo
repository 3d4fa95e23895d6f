within Drivetrain.Tracks;
function distinctPoints "Return a circuit's rows without repeats, and refuse one that is not closed"
  extends Icons.Function;
  input Basics.Tables.Data data "The four columns of a Circuit";
  output Real points[:, :] "The four columns, one in each row of this matrix";
protected
  constant Real near = 0.01 "Distance in metres within which two points are one";
  Integer rows = Basics.Tables.rowCount(data) "Rows given";
  Real kept[4, rows] "Rows that differ from the one before";
  Integer count = 0 "Their number";
  Real step "Distance from the last row kept";
  Real longest = 0 "Longest step";
  Real gap = 0 "Distance from the last row to the first";
algorithm
  for row in 1:rows loop
    step := if count == 0 then 0 else sqrt((Basics.Tables.cell(data, row, 1) - kept[1, count]) ^ 2 + (Basics.Tables.cell(data, row, 2) - kept[2, count]) ^ 2);
    if count == 0 or step > near then
      count := count + 1;
      longest := max(longest, step);
      for column in 1:4 loop
        kept[column, count] := Basics.Tables.cell(data, row, column);
      end for;
    end if;
  end for;
  gap := sqrt((kept[1, count] - kept[1, 1]) ^ 2 + (kept[2, count] - kept[2, 1]) ^ 2);
  count := if gap > near then count else count - 1;
  assert(count >= 4, "The circuit needs at least 4 points that are more than 1 cm apart. Its x and y are in metres, not degrees.");
  assert(gap <= 3 * longest, "The circuit is not closed: its last point is " + String(gap, format = ".1f")
    + " m from its first, and no other step is over " + String(longest, format = ".1f") + " m. Add the points that lead back to the start.");
  points := kept[:, 1:count];
  annotation (
    Documentation(info = "<html>
<p>A last point that repeats the first is left out, as is each point that a logger repeated while the car stood.</p>
</html>"));
end distinctPoints;
