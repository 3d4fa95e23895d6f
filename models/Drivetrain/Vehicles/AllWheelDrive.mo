within Drivetrain.Vehicles;
model AllWheelDrive "A car with front, centre and rear differentials"
  extends Icons.Car;
  extends Interfaces.PartialCar(
    timer(carPosition = body.position, carSpeed = body.speed),
    tractionControl(
      final wheels = 4,
      treadSpeed = {frontLeftWheel.treadSpeed, frontRightWheel.treadSpeed, rearLeftWheel.treadSpeed, rearRightWheel.treadSpeed},
      groundSpeed = {frontLeftWheel.groundSpeed, frontRightWheel.groundSpeed, rearLeftWheel.groundSpeed, rearRightWheel.groundSpeed}));
  replaceable Differentials.Open centreDifferential constrainedby Interfaces.PartialDifferential(
    ratio = 1, nominalSplit = 0.6, final setsShaftStart = true,
    final startSpeedA = frontDifferential.startShaftSpeed,
    final startSpeedB = rearDifferential.startShaftSpeed) "Centre differential; side A is front"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {25, 0}, extent = {{-15, -15}, {15, 15}})));
  replaceable Differentials.Open frontDifferential constrainedby Interfaces.PartialDifferential(
    final setsShaftStart = false,
    final startSpeedA = leftStartSpeed / frontLeftWheel.radius,
    final startSpeedB = rightStartSpeed / frontRightWheel.radius) "Front differential; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {70, 90}, extent = {{-15, -15}, {15, 15}})));
  replaceable Differentials.Open rearDifferential constrainedby Interfaces.PartialDifferential(
    final setsShaftStart = false,
    final startSpeedA = leftStartSpeed / rearLeftWheel.radius,
    final startSpeedB = rightStartSpeed / rearRightWheel.radius) "Rear differential; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {70, -90}, extent = {{-15, -15}, {15, 15}})));
  extends Interfaces.PartialFourWheelChassis(hasBrakes = withBrakes);
protected
  final parameter Units.Velocity leftStartSpeed = body.startSpeed * (1 - body.curvature * body.track / 2) "Ground speed of the left wheels at the start";
  final parameter Units.Velocity rightStartSpeed = body.startSpeed * (1 + body.curvature * body.track / 2) "Ground speed of the right wheels at the start";
equation
  connect(tractionControl.brake[1], frontLeftBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {-100, 97.2}, {-100, 145}, {139, 145}}, color = {0, 0, 127}));
  connect(tractionControl.brake[2], frontRightBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {-100, 97.2}, {-100, 145}, {130, 145}, {130, 75}, {139, 75}}, color = {0, 0, 127}));
  connect(tractionControl.brake[3], rearLeftBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {-100, 97.2}, {-100, 145}, {130, 145}, {130, -35}, {139, -35}}, color = {0, 0, 127}));
  connect(tractionControl.brake[4], rearRightBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {-100, 97.2}, {-100, 145}, {130, 145}, {130, -105}, {139, -105}}, color = {0, 0, 127}));
  connect(gearbox.flangeB, centreDifferential.shaft)
    annotation (Line(points = {{-5, 0}, {10, 0}}, thickness = 0.5));
  connect(centreDifferential.sideA, frontDifferential.shaft)
    annotation (Line(points = {{25, 15}, {25, 90}, {55, 90}}, thickness = 0.5));
  connect(centreDifferential.sideB, rearDifferential.shaft)
    annotation (Line(points = {{25, -15}, {25, -90}, {55, -90}}, thickness = 0.5));
  connect(frontDifferential.sideA, frontLeftShaft.flangeA)
    annotation (Line(points = {{70, 105}, {70, 125}, {90, 125}}, thickness = 0.5));
  connect(frontDifferential.sideB, frontRightShaft.flangeA)
    annotation (Line(points = {{70, 75}, {70, 55}, {90, 55}}, thickness = 0.5));
  connect(rearDifferential.sideA, rearLeftShaft.flangeA)
    annotation (Line(points = {{70, -75}, {70, -55}, {90, -55}}, thickness = 0.5));
  connect(rearDifferential.sideB, rearRightShaft.flangeA)
    annotation (Line(points = {{70, -105}, {70, -125}, {90, -125}}, thickness = 0.5));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>The centre differential sends 60 % of the torque to the rear, and each axle has the final drive. All three are open until
you choose otherwise. Where the axles have wheels of different sizes, give them ratios in proportion to their radii:
otherwise the centre differential turns all the time, or winds up if it is locked.</p>
<p>The half-shafts are rigid until they have a stiffness, and the traction control is off until it has a gain. See <a href=\"modelica://Drivetrain.Examples.AwdWheelOnIce\">AwdWheelOnIce</a>, <a href=\"modelica://Drivetrain.Examples.AwdAxleOnIce\">AwdAxleOnIce</a> and <a href=\"modelica://Drivetrain.Examples.AwdWindUp\">AwdWindUp</a>.</p>
</html>"));
end AllWheelDrive;
