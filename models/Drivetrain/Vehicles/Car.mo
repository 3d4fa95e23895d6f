within Drivetrain.Vehicles;
model Car "The standard car, with one driven axle"
  extends Icons.Car;
  extends Interfaces.PartialCar(
    timer(carPosition = body.position, carSpeed = body.speed),
    tractionControl(
      final wheels = 2,
      treadSpeed = {leftWheel.treadSpeed, rightWheel.treadSpeed},
      groundSpeed = {leftWheel.groundSpeed, rightWheel.groundSpeed}));
  replaceable Differentials.Open differential constrainedby Interfaces.PartialDifferential(
    final setsShaftStart = true,
    final startSpeedA = body.startSpeed * (1 - body.curvature * body.track / 2) / leftWheel.radius,
    final startSpeedB = body.startSpeed * (1 + body.curvature * body.track / 2) / rightWheel.radius) "Differential; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {30, 0}, extent = {{-15, -15}, {15, 15}})));
  extends Interfaces.PartialChassis(hasBrakes = withBrakes);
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
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -120}, {210, 120}})),
    Documentation(info = "<html>
<p>Engine, clutch, gearbox, differential, two driven wheels and a body. As it stands it launches from rest on a dry, flat,
straight road. A car that starts at speed starts with its wheels rolling freely.</p>
<p>Options that are off cost nothing. The half-shafts are rigid until they have a stiffness, load stays put until the body has a
<code>centreHeight</code>, and the brakes exist only if the driver or the traction control uses them.</p>
</html>"));
end Car;
