within Drivetrain.Basics;
function rowAt "Find the last point at or before a value"
  extends Icons.Function;
  input Real points[:] "Points, rising";
  input Real value "Where to look";
  output Integer row "Index of that point; 0 if there is none";
algorithm
  row := 0;
  for index in 1:size(points, 1) loop
    if points[index] <= value then
      row := index;
    end if;
  end for;
  annotation (
    Documentation(info = "<html>
<p>Of repeated points it takes the last, so a step has its new value at its own point.</p>
</html>"));
end rowAt;
