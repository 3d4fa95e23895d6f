within Drivetrain.Differentials;
model Active "Plates clamped by an actuator"
  extends Interfaces.PartialPlateDifferential(final powerFactor = 0);
  parameter Units.Torque lockingTorque(min = 0) = 300 "Friction limit, when no signal gives it"
    annotation (Dialog(group = "Locking", enable = not useLockingInput));
  parameter Boolean useLockingInput = false "Take the friction limit from a signal"
    annotation (Evaluate = true, Dialog(group = "Locking"));
  Interfaces.RealInput lockingInput(unit = "N.m") if useLockingInput "Friction limit"
    annotation (Placement(transformation(origin = {110, 50}, extent = {{-10, -10}, {10, 10}}, rotation = 180)));
protected
  Interfaces.RealInput command(unit = "N.m") "Friction limit asked for"
    annotation (Placement(transformation(origin = {70, 50}, extent = {{-10, -10}, {10, 10}}, rotation = 180)));
equation
  connect(lockingInput, command)
    annotation (Line(points = {{110, 50}, {70, 50}}, color = {0, 0, 127}));
  if not useLockingInput then
    command = lockingTorque;
  end if;
  preload = max(0, command);
  touch = capacity - 1e-6;
  annotation (
    Icon(graphics = {
      Polygon(points = {{76, 42}, {52, -4}, {66, -4}, {60, -42}, {86, 8}, {72, 8}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>The friction limit is a signal, and does not depend on the carrier torque. Damage acts on it as on a preload, and
<code>responseTime</code> stands for the actuator's lag. See <a href=\"modelica://Drivetrain.Examples.ActiveDifferential\">ActiveDifferential</a>.</p>
</html>"));
end Active;
