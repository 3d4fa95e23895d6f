within Drivetrain.Controls;
model Pedals "Passes on pedal signals from outside"
  extends Interfaces.PartialDriver(final usesBrake = true);
  parameter Boolean useGearInput = false "Take the gear from a signal; otherwise stay in the gear of the start"
    annotation (Evaluate = true, Dialog(group = "Gear"));
  Interfaces.RealInput throttle(unit = "1") "Throttle, from 0 to 1"
    annotation (Placement(transformation(origin = {-110, 60}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput clutchPedal(unit = "1") "Clutch pedal: 0 engaged, 1 released"
    annotation (Placement(transformation(origin = {-110, 20}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput brake(unit = "1") "Brake, from 0 to 1"
    annotation (Placement(transformation(origin = {-110, -20}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.IntegerInput gear if useGearInput "Gear: 1 and up, 0 for neutral, -1 for reverse"
    annotation (Placement(transformation(origin = {-110, -60}, extent = {{-10, -10}, {10, 10}})));
equation
  throttleCommand = throttle;
  clutchCommand = 1 - clutchPedal;
  brakeCommand = brake;
  connect(gear, gearCommand)
    annotation (Line(points = {{-110, -60}, {0, -60}, {0, -20}, {110, -20}}, color = {255, 127, 0}));
  if not useGearInput then
    gearCommand = startGear;
  end if;
  annotation (
    Documentation(info = "<html>
<p>For a test rig, a game or a controller of your own. Connect all its inputs. See <a href=\"modelica://Drivetrain.Examples.Drive\">Drive</a>.</p>
</html>"));
end Pedals;
