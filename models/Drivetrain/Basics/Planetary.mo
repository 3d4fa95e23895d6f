within Drivetrain.Basics;
model Planetary "Planetary gear set with sun, ring and carrier"
  parameter Integer sunTeeth(min = 1) = 30 "Teeth of the sun"
    annotation (Dialog(group = "Gear"));
  parameter Integer ringTeeth(min = 2) = 78 "Teeth of the ring"
    annotation (Dialog(group = "Gear"));
  parameter Units.Inertia inertia(min = 0.0001) = 0.01 "Inertia of the carrier with its planets"
    annotation (Dialog(group = "Gear"));
  Interfaces.Flange sun "Sun"
    annotation (Placement(transformation(origin = {-100, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Flange ring "Ring"
    annotation (Placement(transformation(origin = {0, 100}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Flange carrier "Carrier of the planets"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Differentials.Open gear(
    final ratio = 1, final nominalSplit = ringTeeth / (sunTeeth + ringTeeth), final inertia = inertia,
    final efficiency = 1, final dragTorque = 0, final steering = 0, final steeringRange = 1, final useSteeringInput = false,
    final setsShaftStart = false, final setsDifferenceStart = false, final startSpeedA = 0, final startSpeedB = 0) "The gear: side A is the sun, and side B the ring"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{20, 20}, {-20, -20}})));
  Units.AngularVelocity planetSpeed "Speed of a planet on its pin";
initial equation
  assert(ringTeeth > sunTeeth, getInstanceName() + ".ringTeeth = " + String(ringTeeth) + " must be above sunTeeth = " + String(sunTeeth)
    + ", since the planets lie between the two.");
equation
  planetSpeed = (gear.carrierSpeed - gear.speedA) * 2 * sunTeeth / max(1, ringTeeth - sunTeeth);
  connect(sun, gear.sideA)
    annotation (Line(points = {{-100, 0}, {-50, 0}, {-50, -40}, {0, -40}, {0, -20}}, thickness = 0.5));
  connect(ring, gear.sideB)
    annotation (Line(points = {{0, 100}, {0, 20}}, thickness = 0.5));
  connect(carrier, gear.shaft)
    annotation (Line(points = {{100, 0}, {20, 0}}, thickness = 0.5));
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-84, 84}, {84, -84}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-70, 70}, {70, -70}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{26, 22}, {70, -22}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-46, 64}, {-2, 20}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-46, -20}, {-2, -64}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-26, 26}, {26, -26}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Line(points = {{-100, 0}, {0, 0}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{48, 0}, {100, 0}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{0, 84}, {0, 100}}, color = {60, 64, 72}, thickness = 0.75),
      Text(extent = {{-150, -90}, {150, -125}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A planetary set is an <a href=\"modelica://Drivetrain.Differentials.Open\">open differential</a> whose split follows from its teeth. With S and R for those of sun and ring,</p>
<pre>(S + R) carrier speed = S sun speed + R ring speed</pre>
<p>and the torques on sun, ring and carrier are as S : R : -(S + R). With the ring held, the sun turns 1 + R/S times as fast as the carrier.</p>
<p>The set has no loss, and the planets have no inertia about their pins. It sets no start: let the parts on two of its flanges set theirs, and
not that on the third. See <a href=\"modelica://Drivetrain.Validation.PlanetaryBench\">PlanetaryBench</a>.</p>
</html>"));
end Planetary;
