within Drivetrain.Examples;
model SteadyCircle "Steady circle: the steering that a 40 m circle takes as the speed rises to the limit"
  extends Vehicles.PacedCar(body(startSpeed = 4, final startYawRate = body.startSpeed * driver.curvature,
    final startSideSpeed = body.startYawRate * (1 - body.rearShare) * body.wheelbase));
  extends Icons.Example;
  Controls.CircleTest driver(
    wheelbase = body.wheelbase, startSpeed = body.startSpeed, speed = body.speed, sideSpeed = body.sideSpeed, yawRate = body.yawRate,
    acceleration = body.acceleration, sideAcceleration = body.sideAcceleration) "Driver"
    annotation (Placement(transformation(origin = {-180, 0}, extent = {{-20, -20}, {20, 20}})));
equation
  connect(driver.targetSpeed, speedControl.targetSpeed)
    annotation (Line(points = {{-158, 0}, {-131.5, 0}}, color = {0, 0, 127}));
  connect(driver.steeringAngle, body.steeringAngle)
    annotation (Line(points = {{-180, 22}, {-180, 167}, {270, 167}, {270, 33}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 900, Interval = 0.5, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Plot <code>body.steeringAngle</code> against <code>body.sideAcceleration</code>. The slope is the understeer gradient. A differential that locks adds steering
at low speed, where it resists the turn, and takes some away near the limit, where it drives the outer wheel. The run ends at the limit.</p>
</html>"));
end SteadyCircle;
