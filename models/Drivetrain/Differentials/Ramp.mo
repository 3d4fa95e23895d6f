within Drivetrain.Differentials;
model Ramp "Plates clamped by ramps: 1-way, 1.5-way or 2-way"
  extends Interfaces.PartialPlateDifferential(
    final powerFactor = min(1, slipTorqueCoefficient / tan(powerRampAngle)),
    final coastFactor = if coastRampAngle > 0 and coastRampAngle < Units.pi / 2 then min(1, slipTorqueCoefficient / tan(coastRampAngle)) else 0);
  parameter Units.Torque preloadTorque(min = 0) = 60 "Torque that turns one wheel, with the other held and the shaft free"
    annotation (Dialog(group = "Locking"));
  parameter Units.Angle powerRampAngle(min = Units.pi / 180, max = 89 * Units.pi / 180) = 0.7853981633974483 "Ramp under power; a smaller angle locks harder"
    annotation (Dialog(group = "Locking"));
  parameter Units.Angle coastRampAngle(min = 0, max = Units.pi / 2) = 1.0471975511965976 "Ramp on coast; 90 deg or 0 for none"
    annotation (Dialog(group = "Locking"));
  parameter Units.Ratio slipTorqueCoefficient(min = 0, max = 2) = 0.5 "Locking factor of a 45 deg ramp"
    annotation (Dialog(group = "Locking"));
initial equation
  assert(coastRampAngle <= 0 or coastRampAngle > 0.999999 * Units.pi / 180,
    getInstanceName() + ".coastRampAngle must be from 1 to 90 deg, or exactly 0 for no coast ramp.");
equation
  preload = preloadTorque;
  touch = 1;
  annotation (
    Icon(graphics = {
      Polygon(points = {{68, 40}, {92, 0}, {68, -25}, {48, 0}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>The locking factor is <code>min(1, slipTorqueCoefficient / tan(angle))</code>, with the power angle for a positive carrier torque and
the coast angle otherwise. Equal angles make a 2-way, a larger coast angle a 1.5-way, and no coast ramp a 1-way, which
keeps only its preload on coast.</p>
<p>From the geometry, <code>slipTorqueCoefficient</code> is friction coefficient &times; faces on one side &times; mean plate radius / ramp radius.
A value of 0.506 gives the five locking values of Drexler's Formula Student differential.</p>
</html>"));
end Ramp;
