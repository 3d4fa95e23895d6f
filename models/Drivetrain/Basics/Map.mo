within Drivetrain.Basics;
block Map "Interpolates a smooth table of two inputs, with no events"
  extends Icons.Block;
  parameter Real uPoints[:] = {0} "First input of each row, rising, and repeated along each line of the map"
    annotation (Dialog(group = "Rows"));
  parameter Real vPoints[size(uPoints, 1)] = {0} "Second input of each row, rising along each line"
    annotation (Dialog(group = "Rows"));
  parameter Real values[size(uPoints, 1)] = {0} "Value of each row"
    annotation (Dialog(group = "Rows"));
  constant String complaint = getInstanceName() + " must have its rows sorted by the first column and then by the second, with no pair repeated."
    "Message for rows out of order";
  input Real u = 0 "Where to look among uPoints"
    annotation (Dialog(group = "Input"));
  input Real v = 0 "Where to look among vPoints"
    annotation (Dialog(group = "Input"));
  output Real y "Value there";
  final parameter Tables.Data data = Tables.Data(getInstanceName(), {uPoints, vPoints, values}) "The rows, for the functions in Tables";
initial equation
  assert(Tables.inOrder(data, tieBreaker = 2), complaint);
equation
  y = Tables.interpolateMap(data, u, v);
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-70, 50}, {70, -50}}, lineColor = {0, 114, 178}, lineThickness = 0.75),
      Ellipse(extent = {{-25, 30}, {45, -15}}, lineColor = {0, 114, 178}, lineThickness = 0.75)}),
    Documentation(info = "<html>
<p>Each row is one measured point, such as a speed, a torque and the efficiency there. The rows with the same first input form a line.
The lines need not have the same second inputs, or the same number of them, so a map may end at a motor's torque limit.</p>
<pre>uPoints = {0, 0, 500, 500}, vPoints = {0, 200, 0, 120}, values = {0.6, 0.7, 0.8, 0.95}</pre>
<p>The value is linear along each line and between neighbouring lines, and level beyond their ends. On a full grid, that is bilinear
interpolation. <a href=\"modelica://Drivetrain.Basics.Tables\">Tables</a> says how to declare a table.</p>
</html>"));
end Map;
