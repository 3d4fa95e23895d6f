within Drivetrain.Vehicles;
model AllWheelDrive "A car with front, centre and rear differentials"
  extends Icons.Car;
  extends Interfaces.PartialCar(timer(carPosition = body.position, carSpeed = body.speed));
  parameter Boolean withBrakes = driver.usesBrake "The car has brakes"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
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
  replaceable Wheels.Tanh frontLeftWheel constrainedby Interfaces.PartialWheel "Front left wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {150, 125}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Tanh frontRightWheel constrainedby Interfaces.PartialWheel "Front right wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {150, 55}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Tanh rearLeftWheel constrainedby Interfaces.PartialWheel "Rear left wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {150, -55}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Tanh rearRightWheel constrainedby Interfaces.PartialWheel "Rear right wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {150, -125}, extent = {{-15, -15}, {15, 15}})));
  Wheels.Brake frontLeftBrake if withBrakes "Front left brake"
    annotation (Placement(transformation(origin = {120, 145}, extent = {{-10, -10}, {10, 10}})));
  Wheels.Brake frontRightBrake if withBrakes "Front right brake"
    annotation (Placement(transformation(origin = {120, 75}, extent = {{-10, -10}, {10, 10}})));
  Wheels.Brake rearLeftBrake if withBrakes "Rear left brake"
    annotation (Placement(transformation(origin = {120, -35}, extent = {{-10, -10}, {10, 10}})));
  Wheels.Brake rearRightBrake if withBrakes "Rear right brake"
    annotation (Placement(transformation(origin = {120, -105}, extent = {{-10, -10}, {10, 10}})));
  Bodies.FourWheelBody body "Body and road"
    annotation (Placement(transformation(origin = {235, 0}, extent = {{-25, -25}, {25, 25}}, rotation = 90)));
protected
  final parameter Units.Velocity leftStartSpeed = body.startSpeed * (1 - body.curvature * body.track / 2) "Ground speed of the left wheels at the start";
  final parameter Units.Velocity rightStartSpeed = body.startSpeed * (1 + body.curvature * body.track / 2) "Ground speed of the right wheels at the start";
equation
  connect(driver.throttleCommand, engine.throttle)
    annotation (Line(points = {{-158, 64}, {-110, 64}, {-110, 16.5}}, color = {0, 0, 127}));
  connect(driver.brakeCommand, frontLeftBrake.application)
    annotation (Line(points = {{-158, 72}, {-140, 72}, {-140, 145}, {109, 145}}, color = {0, 0, 127}));
  connect(driver.brakeCommand, frontRightBrake.application)
    annotation (Line(points = {{-158, 72}, {-140, 72}, {-140, 145}, {100, 145}, {100, 75}, {109, 75}}, color = {0, 0, 127}));
  connect(driver.brakeCommand, rearLeftBrake.application)
    annotation (Line(points = {{-158, 72}, {-140, 72}, {-140, 145}, {100, 145}, {100, -35}, {109, -35}}, color = {0, 0, 127}));
  connect(driver.brakeCommand, rearRightBrake.application)
    annotation (Line(points = {{-158, 72}, {-140, 72}, {-140, 145}, {100, 145}, {100, -105}, {109, -105}}, color = {0, 0, 127}));
  connect(gearbox.flangeB, centreDifferential.shaft)
    annotation (Line(points = {{-5, 0}, {10, 0}}, thickness = 0.5));
  connect(centreDifferential.sideA, frontDifferential.shaft)
    annotation (Line(points = {{25, 15}, {25, 90}, {55, 90}}, thickness = 0.5));
  connect(centreDifferential.sideB, rearDifferential.shaft)
    annotation (Line(points = {{25, -15}, {25, -90}, {55, -90}}, thickness = 0.5));
  connect(frontDifferential.sideA, frontLeftWheel.hub)
    annotation (Line(points = {{70, 105}, {70, 125}, {135, 125}}, thickness = 0.5));
  connect(frontDifferential.sideB, frontRightWheel.hub)
    annotation (Line(points = {{70, 75}, {70, 55}, {135, 55}}, thickness = 0.5));
  connect(rearDifferential.sideA, rearLeftWheel.hub)
    annotation (Line(points = {{70, -75}, {70, -55}, {135, -55}}, thickness = 0.5));
  connect(rearDifferential.sideB, rearRightWheel.hub)
    annotation (Line(points = {{70, -105}, {70, -125}, {135, -125}}, thickness = 0.5));
  connect(frontLeftBrake.flange, frontLeftWheel.hub)
    annotation (Line(points = {{120, 135}, {120, 125}, {135, 125}}, thickness = 0.5));
  connect(frontRightBrake.flange, frontRightWheel.hub)
    annotation (Line(points = {{120, 65}, {120, 55}, {135, 55}}, thickness = 0.5));
  connect(rearLeftBrake.flange, rearLeftWheel.hub)
    annotation (Line(points = {{120, -45}, {120, -55}, {135, -55}}, thickness = 0.5));
  connect(rearRightBrake.flange, rearRightWheel.hub)
    annotation (Line(points = {{120, -115}, {120, -125}, {135, -125}}, thickness = 0.5));
  connect(frontLeftWheel.contact, body.frontLeft)
    annotation (Line(points = {{165, 129.5}, {202, 129.5}, {202, 18.75}, {210, 18.75}}, color = {0, 127, 0}));
  connect(frontLeftWheel.support, body.frontLeftSupport)
    annotation (Line(points = {{165, 120.5}, {196, 120.5}, {196, 10}, {210, 10}}, color = {150, 70, 160}));
  connect(frontRightWheel.contact, body.frontRight)
    annotation (Line(points = {{165, 59.5}, {268, 59.5}, {268, 18.75}, {260, 18.75}}, color = {0, 127, 0}));
  connect(frontRightWheel.support, body.frontRightSupport)
    annotation (Line(points = {{165, 50.5}, {274, 50.5}, {274, 10}, {260, 10}}, color = {150, 70, 160}));
  connect(rearLeftWheel.contact, body.rearLeft)
    annotation (Line(points = {{165, -50.5}, {196, -50.5}, {196, -10}, {210, -10}}, color = {0, 127, 0}));
  connect(rearLeftWheel.support, body.rearLeftSupport)
    annotation (Line(points = {{165, -59.5}, {202, -59.5}, {202, -18.75}, {210, -18.75}}, color = {150, 70, 160}));
  connect(rearRightWheel.contact, body.rearRight)
    annotation (Line(points = {{165, -120.5}, {274, -120.5}, {274, -10}, {260, -10}}, color = {0, 127, 0}));
  connect(rearRightWheel.support, body.rearRightSupport)
    annotation (Line(points = {{165, -129.5}, {268, -129.5}, {268, -18.75}, {260, -18.75}}, color = {150, 70, 160}));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -170}, {290, 170}})),
    Documentation(info = "<html>
<p>The centre differential sends 60 % of the torque to the rear, and each axle has the final drive. All three are open until
you choose otherwise. Where the axles have wheels of different sizes, give them ratios in proportion to their radii:
otherwise the centre differential turns all the time, or winds up if it is locked.</p>
<p>It has no half-shafts and no traction control. See <a href=\"modelica://Drivetrain.Examples.AwdWheelOnIce\">AwdWheelOnIce</a>, <a href=\"modelica://Drivetrain.Examples.AwdAxleOnIce\">AwdAxleOnIce</a> and <a href=\"modelica://Drivetrain.Examples.AwdWindUp\">AwdWindUp</a>.</p>
</html>"));
end AllWheelDrive;
