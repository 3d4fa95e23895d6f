within Drivetrain.Basics;
block TimeTable "Signal that follows a table over time"
  extends Icons.Block;
  parameter Units.Time times[:] = {0, 1} "Times, rising; repeat one for a step"
    annotation (Dialog(group = "Rows"));
  parameter Real values[size(times, 1)] = {0, 1} "Value at each time"
    annotation (Dialog(group = "Rows"));
  Interfaces.RealOutput y "Signal"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
protected
  Lookup lookup(final points = times, final values = values, u = time) "Interpolation"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  y = lookup.y;
  annotation (
    Icon(graphics = {
      Line(points = {{-75, -50}, {-40, -50}, {0, 50}, {40, 50}, {40, -10}, {75, -10}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>The signal is linear between rows, and level beyond them.</p>
</html>"));
end TimeTable;
