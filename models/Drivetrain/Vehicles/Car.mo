within Drivetrain.Vehicles;
model Car "The standard car, with one driven axle"
  extends Icons.Car;
  extends Interfaces.PartialCar(
    timer(carPosition = body.position, carSpeed = body.speed),
    tractionControl(
      final wheels = 2,
      treadSpeed = {leftWheel.speed * leftWheel.radius, rightWheel.speed * rightWheel.radius},
      groundSpeed = {leftWheel.groundSpeed, rightWheel.groundSpeed}));
  replaceable Differentials.Open differential constrainedby Interfaces.PartialDifferential(
    final setsShaftStart = true,
    final startSpeedA = body.startSpeed * (1 - body.curvature * body.track / 2) / leftWheel.radius,
    final startSpeedB = body.startSpeed * (1 + body.curvature * body.track / 2) / rightWheel.radius) "Differential; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {30, 0}, extent = {{-15, -15}, {15, 15}})));
  Basics.Shaft leftShaft "Left half-shaft"
    annotation (Placement(transformation(origin = {60, 45}, extent = {{-15, -15}, {15, 15}})));
  Basics.Shaft rightShaft "Right half-shaft"
    annotation (Placement(transformation(origin = {60, -45}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Tanh leftWheel constrainedby Interfaces.PartialWheel "Left driven wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {120, 45}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Tanh rightWheel constrainedby Interfaces.PartialWheel "Right driven wheel"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {120, -45}, extent = {{-15, -15}, {15, 15}})));
  Wheels.Brake leftBrake if withBrakes "Left brake"
    annotation (Placement(transformation(origin = {90, 90}, extent = {{-15, -15}, {15, 15}})));
  Wheels.Brake rightBrake if withBrakes "Right brake"
    annotation (Placement(transformation(origin = {90, -90}, extent = {{-15, 15}, {15, -15}})));
  Bodies.Body body "Body and road"
    annotation (Placement(transformation(origin = {180, 0}, extent = {{-20, -20}, {20, 20}})));
equation
  connect(tractionControl.brake[1], leftBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {60, 97.2}, {60, 90}, {73.5, 90}}, color = {0, 0, 127}));
  connect(tractionControl.brake[2], rightBrake.application)
    annotation (Line(points = {{-116.8, 97.2}, {5, 97.2}, {5, -90}, {73.5, -90}}, color = {0, 0, 127}));
  connect(gearbox.flangeB, differential.shaft)
    annotation (Line(points = {{-5, 0}, {15, 0}}, thickness = 0.5));
  connect(differential.sideA, leftShaft.flangeA)
    annotation (Line(points = {{30, 15}, {30, 45}, {45, 45}}, thickness = 0.5));
  connect(differential.sideB, rightShaft.flangeA)
    annotation (Line(points = {{30, -15}, {30, -45}, {45, -45}}, thickness = 0.5));
  connect(leftShaft.flangeB, leftWheel.hub)
    annotation (Line(points = {{75, 45}, {105, 45}}, thickness = 0.5));
  connect(rightShaft.flangeB, rightWheel.hub)
    annotation (Line(points = {{75, -45}, {105, -45}}, thickness = 0.5));
  connect(leftBrake.flange, leftWheel.hub)
    annotation (Line(points = {{90, 75}, {90, 45}, {105, 45}}, thickness = 0.5));
  connect(rightBrake.flange, rightWheel.hub)
    annotation (Line(points = {{90, -75}, {90, -45}, {105, -45}}, thickness = 0.5));
  connect(leftWheel.contact, body.left)
    annotation (Line(points = {{135, 49.5}, {152, 49.5}, {152, 14}, {160, 14}}, color = {0, 127, 0}));
  connect(rightWheel.contact, body.right)
    annotation (Line(points = {{135, -40.5}, {145, -40.5}, {145, -6}, {160, -6}}, color = {0, 127, 0}));
  connect(leftWheel.support, body.leftSupport)
    annotation (Line(points = {{135, 40.5}, {145, 40.5}, {145, 6}, {160, 6}}, color = {150, 70, 160}));
  connect(rightWheel.support, body.rightSupport)
    annotation (Line(points = {{135, -49.5}, {152, -49.5}, {152, -14}, {160, -14}}, color = {150, 70, 160}));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -120}, {210, 120}})),
    Documentation(info = "<html>
<p>Engine, clutch, gearbox, differential, two driven wheels and a body. As it stands it launches from rest on a dry, flat,
straight road. A car that starts at speed starts with its wheels rolling freely.</p>
<p>Options that are off cost nothing. The half-shafts are rigid until they have a stiffness, load stays put until the body has a
<code>centreHeight</code>, and the brakes exist only if the driver or the traction control uses them.</p>
</html>"));
end Car;
