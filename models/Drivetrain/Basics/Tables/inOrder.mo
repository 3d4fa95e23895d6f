within Drivetrain.Basics.Tables;
function inOrder "Say whether the points are in rising order"
  extends Icons.Function;
  input Data data "The table";
  input Integer tieBreaker "Column that must rise where a point is repeated: 1 to refuse any repeat, 0 to allow it";
  output Boolean ordered "True if they rise";
protected
  Real rise "From the row before";
algorithm
  ordered := true;
  for row in 2:rowCount(data) loop
    rise := cell(data, row, 1) - cell(data, row - 1, 1);
    if not rise > 0 then
      ordered := ordered and rise >= 0 and (tieBreaker == 0 or cell(data, row, max(tieBreaker, 1)) > cell(data, row - 1, max(tieBreaker, 1)));
    end if;
  end for;
  annotation (
    Documentation(info = "<html>
<p>The blocks use it to refuse a table whose rows are out of order.</p>
</html>"));
end inOrder;
