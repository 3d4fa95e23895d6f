within Drivetrain.Controls;
model Braking "Releases the clutch and brakes"
  extends Interfaces.PartialDriver(final usesBrake = true);
  parameter Units.Fraction brake = 1 "How hard to brake"
    annotation (Dialog(group = "Braking"));
  parameter Units.Time startTime(min = 0) = 0 "When to brake"
    annotation (Dialog(group = "Braking"));
equation
  throttleCommand = 0;
  clutchCommand = 0;
  brakeCommand = if time < startTime then 0 else brake;
  gearCommand = 1;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{55, -55}, {90, -90}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>The car stays in first gear, so the brakes also stop the gearbox's inertia. See <a href=\"modelica://Drivetrain.Examples.BrakeToStop\">BrakeToStop</a>.</p>
</html>"));
end Braking;
