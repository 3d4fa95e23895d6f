within Drivetrain.Engines;
model Starter "Starter motor behind a one-way clutch"
  extends Icons.Starter;
  parameter Units.Time keyTime(min = 0) = 0.5 "When the key is turned"
    annotation (Dialog(group = "Key"));
  parameter Units.Time crankTime(min = 0) = 0.6 "How long it is held"
    annotation (Dialog(group = "Key"));
  Interfaces.Flange flange "To the engine's flywheel"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Droop motor(maxTorque = 120, noLoadSpeed = 40, inertia = 0.1, startSpeed = 0, final throttleLag = 0) "Motor, as the crankshaft sees it"
    annotation (Placement(transformation(origin = {-40, 0}, extent = {{-15, -15}, {15, 15}})));
  Clutches.OneWay pinion "Lets the engine run away from the motor"
    annotation (Placement(transformation(origin = {40, 0}, extent = {{-15, -15}, {15, 15}})));
  Basics.Damper brushes(damping = 0.1) "Brings the motor to rest"
    annotation (Placement(transformation(origin = {20, -50}, extent = {{-15, -15}, {15, 15}})));
  Basics.Ground housing "Housing"
    annotation (Placement(transformation(origin = {60, -50}, extent = {{-15, -15}, {15, 15}})));
equation
  // Two conditions, because one that is joined by "and" has one event indicator, and a solver could step over the pulse.
  motor.throttle = if time < keyTime then 0 elseif time < keyTime + crankTime then 1 else 0;
  connect(motor.flange, pinion.flangeA)
    annotation (Line(points = {{-25, 0}, {25, 0}}, thickness = 0.5));
  connect(motor.flange, brushes.flangeA)
    annotation (Line(points = {{-25, 0}, {-10, 0}, {-10, -50}, {5, -50}}, thickness = 0.5));
  connect(brushes.flangeB, housing.flange)
    annotation (Line(points = {{35, -50}, {45, -50}}, thickness = 0.5));
  connect(pinion.flangeB, flange)
    annotation (Line(points = {{55, 0}, {100, 0}}, thickness = 0.5));
  annotation (
    Documentation(info = "<html>
<p>The motor's torque, speed and inertia are those at the crankshaft, after the pinion's ratio. See <a href=\"modelica://Drivetrain.Examples.Start\">Start</a>.</p>
</html>"));
end Starter;
