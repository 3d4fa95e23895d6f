within Drivetrain.Differentials;
model CompliantLock "Lock with a torsion spring and a damper, which may slip"
  extends Interfaces.PartialFrictionDifferential(
    final powerFactor = slipMultiple, final direct = false, responseTime(min = 0.001) = 0.02,
    lockEnergy = stiffness * twist ^ 2 / 2 + plateInertia * slipSpeed ^ 2 / 2,
    slipSpeed(start = 0, fixed = true));
  parameter Units.RotationalStiffness stiffness(min = 1) = 10000 "Torque per unit of twist between the sides"
    annotation (Dialog(group = "Locking"));
  parameter Units.RotationalDamping damping(min = 0) = 50 "Torque per unit of twisting speed"
    annotation (Dialog(group = "Locking"));
  parameter Units.Ratio slipMultiple(min = 0, max = 10) = 0 "It slips above this multiple (1 to 10) of the carrier torque; 0 for never"
    annotation (Dialog(group = "Locking"));
  Units.Angle twist(start = 0, fixed = true) "Twist of the spring";
protected
  constant Units.Inertia plateInertia = 0.001 "Inertia of the plate between spring and friction";
  constant Units.Torque unbreakable = 1e7 "Limit of a lock that never slips";
initial equation
  assert(slipMultiple <= 0 or slipMultiple >= 1, getInstanceName() + ".slipMultiple must be from 1 to 10, or exactly 0 for a lock that never slips.");
equation
  preload = if slipMultiple > 0 then 0 else unbreakable;
  touch = 1;
  der(twist) = speedDifference - slipSpeed;
  lockTorque = stiffness * twist + damping * der(twist);
  slipAcceleration = der(slipSpeed);
  plateInertia * slipAcceleration = lockTorque - frictionTorque;
  lossPower = damping * der(twist) ^ 2 + frictionPower;
  annotation (
    Icon(graphics = {
      Line(points = {{68, 45}, {68, 32}, {52, 24}, {84, 12}, {52, 0}, {84, -12}, {52, -24}, {68, -32}, {68, -45}}, color = {213, 94, 0}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>A spring and a damper join the two sides, in series with friction. <code>stuck</code> and <code>slipSpeed</code> are those of the friction: the sides can
still twist against each other while it is stuck.</p>
<p>A light plate lies between the spring and the friction. Without it, a limit above the carrier torque could leave the
equations with no solution. The limit always lags, because the lock's own torque shakes the carrier, and a
limit that followed at once would feed that shaking. See <a href=\"modelica://Drivetrain.Examples.IceCompliantLock\">IceCompliantLock</a>.</p>
</html>"));
end CompliantLock;
