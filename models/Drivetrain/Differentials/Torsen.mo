within Drivetrain.Differentials;
model Torsen "Gears whose friction holds the torques within a fixed ratio"
  extends Interfaces.PartialPlateDifferential(
    final powerFactor = (torqueBiasRatio - 1) / (torqueBiasRatio + 1),
    final coastFactor = (coastBiasRatio - 1) / (coastBiasRatio + 1));
  parameter Units.Ratio torqueBiasRatio(min = 1, max = 10) = 3 "Largest ratio of the two sides' torques under power"
    annotation (Dialog(group = "Locking"));
  parameter Units.Ratio coastBiasRatio(min = 1, max = 10) = torqueBiasRatio "The same on coast"
    annotation (Dialog(group = "Locking"));
equation
  preload = 0;
  touch = 1;
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{50, 40}, {84, -40}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Line(points = {{50, 20}, {84, 36}}, color = {60, 64, 72}),
      Line(points = {{50, 0}, {84, 16}}, color = {60, 64, 72}),
      Line(points = {{50, -20}, {84, -4}}, color = {60, 64, 72}),
      Line(points = {{50, -40}, {84, -24}}, color = {60, 64, 72})}),
    Documentation(info = "<html>
<p>It has no preload, so it multiplies what the weaker wheel can take. With one wheel in the air it drives nothing.
See <a href=\"modelica://Drivetrain.Examples.IceTorsen\">IceTorsen</a> and <a href=\"modelica://Drivetrain.Examples.WheelLift\">WheelLift</a>.</p>
</html>"));
end Torsen;
