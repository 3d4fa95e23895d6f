within Drivetrain.Differentials;
model Viscous "Oil shear that resists a speed difference"
  extends Interfaces.PartialDifferential;
  extends Interfaces.PartialLoss;
  parameter Units.RotationalDamping damping(min = 0) = 5 "Torque per unit of speed difference"
    annotation (Dialog(group = "Locking"));
  parameter Units.Torque torqueCap(min = 0) = 0 "Most that it can move; 0 for no cap"
    annotation (Dialog(group = "Locking"));
equation
  lockTorque = if torqueCap > 0 then max(-torqueCap, min(torqueCap, damping * speedDifference)) else damping * speedDifference;
  lockLimit = noEvent(abs(lockTorque));
  stuck = false;
  lossPower = lockTorque * speedDifference;
  annotation (
    Icon(graphics = {
      Polygon(points = {{68, 42}, {52, 0}, {50, -25}, {68, -38}, {86, -25}, {84, 0}, {68, 42}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>It moves torque only while the sides turn at different speeds, so it never sticks. The oil does not heat up or hump.
See <a href=\"modelica://Drivetrain.Examples.IceViscous\">IceViscous</a>.</p>
</html>"));
end Viscous;
