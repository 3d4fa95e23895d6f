within Drivetrain.Differentials;
model Locked "Both sides turn as one shaft"
  extends Interfaces.PartialDifferential(final rigid = true);
  extends Interfaces.PartialLossless;
equation
  angleDifference = 0;
  lockLimit = noEvent(abs(lockTorque));
  stuck = true;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{55, 35}, {85, -5}}, lineColor = {60, 64, 72}, lineThickness = 0.75),
      Rectangle(extent = {{50, 12}, {90, -25}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A spool. It moves whatever torque keeps the speeds equal, so it uses all the grip of both wheels, and scrubs its tyres in a
corner. Both sides start at the carrier's speed. See <a href=\"modelica://Drivetrain.Examples.IceLocked\">IceLocked</a>.</p>
</html>"));
end Locked;
