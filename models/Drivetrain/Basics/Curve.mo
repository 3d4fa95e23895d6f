within Drivetrain.Basics;
block Curve "Interpolates a smooth table, with no events"
  extends Icons.Block;
  parameter Real points[:] = {0} "Points, rising"
    annotation (Dialog(group = "Rows"));
  parameter Real values[size(points, 1)] = {0} "Value at each point"
    annotation (Dialog(group = "Rows"));
  constant String complaint = getInstanceName() + " must have points that rise from row to row." "Message for rows out of order";
  input Real u = 0 "Where to look"
    annotation (Dialog(group = "Input"));
  output Real y "Value there";
  final parameter Tables.Data data = Tables.Data(getInstanceName(), {points, values}) "The rows, for the functions in Tables";
initial equation
  assert(Tables.inOrder(data, tieBreaker = 1), complaint);
equation
  y = Tables.interpolate(data, u);
  annotation (
    Icon(graphics = {
      Line(points = {{-70, -50}, {-30, 40}, {30, 50}, {70, 0}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>The value is linear between rows, and level beyond them. The solver does not stop at the rows, so a long table costs no more than a
short one, but a feature that is shorter than a step can be missed. For steps and short features, use
<a href=\"modelica://Drivetrain.Basics.Lookup\">Lookup</a>. <a href=\"modelica://Drivetrain.Basics.Tables\">Tables</a> says how to declare a table.</p>
</html>"));
end Curve;
