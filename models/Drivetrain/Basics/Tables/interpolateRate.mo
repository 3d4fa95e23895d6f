within Drivetrain.Basics.Tables;
function interpolateRate "Return the rate of change of an interpolated value"
  extends Icons.Function;
  input Data data "The table";
  input Real u "Where to look";
  input Real uRate "Rate of change of u";
  output Real yRate "Rate of change of the value";
protected
  Integer row = findRow(data, u) "Row at the start of the segment";
algorithm
  yRate := if row < 1 or row >= rowCount(data) then 0
    else uRate * (cell(data, row + 1, 2) - cell(data, row, 2)) / (cell(data, row + 1, 1) - cell(data, row, 1));
  annotation (
    Documentation(info = "<html>
<p>The compiler calls it where it needs the derivative of <a href=\"modelica://Drivetrain.Basics.Tables.interpolate\">interpolate</a>. With a rate of 1, it gives the slope.</p>
</html>"));
end interpolateRate;
