within Drivetrain.Controls;
model Table "Follows a table of throttle, clutch, brake and gear over time"
  extends Interfaces.PartialDriver(final usesBrake = true);
  parameter DriverTable table(time = {0, 0.8}, throttle = {1, 1}, clutchPedal = {1, 0}, brake = {0, 0}, gear = {1, 1}) "What to do, and when"
    annotation (Dialog(group = "Table"));
protected
  Basics.Lookup throttle(final points = table.time, final values = table.throttle, u = time) "Throttle column"
    annotation (Placement(transformation(origin = {0, 20}, extent = {{-10, -10}, {10, 10}})));
  Basics.Lookup clutchPedal(final points = table.time, final values = table.clutchPedal, u = time) "Clutch column"
    annotation (Placement(transformation(origin = {0, -60}, extent = {{-10, -10}, {10, 10}})));
  Basics.Lookup brake(final points = table.time, final values = table.brake, u = time) "Brake column"
    annotation (Placement(transformation(origin = {0, 60}, extent = {{-10, -10}, {10, 10}})));
  Basics.Lookup gear(final points = table.time, final values = table.gear, final stepped = true, u = time) "Gear column"
    annotation (Placement(transformation(origin = {0, -20}, extent = {{-10, -10}, {10, 10}})));
equation
  throttleCommand = throttle.y;
  clutchCommand = 1 - clutchPedal.y;
  brakeCommand = brake.y;
  gearCommand = integer(gear.y + 0.5);
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{50, -55}, {90, -90}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Line(points = {{50, -67}, {90, -67}}, color = {60, 64, 72}),
      Line(points = {{50, -78}, {90, -78}}, color = {60, 64, 72}),
      Line(points = {{64, -55}, {64, -90}}, color = {60, 64, 72})}),
    Documentation(info = "<html>
<p>The pedals move in straight lines between rows, and the gear changes at its row. Repeat a time to make a step. See <a href=\"modelica://Drivetrain.Examples.TipIn\">TipIn</a>.</p>
</html>"));
end Table;
