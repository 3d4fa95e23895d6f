within Drivetrain.Examples;
model StepSteer "Step steer: how strongly and how quickly the car answers the steering at 80 km/h"
  extends Vehicles.PacedCar(body(startSpeed = 22.22222222222222));
  extends Icons.Example;
  Controls.SteeringStep driver(startSpeed = body.startSpeed) "Driver"
    annotation (Placement(transformation(origin = {-180, 0}, extent = {{-20, -20}, {20, 20}})));
equation
  connect(driver.targetSpeed, speedControl.targetSpeed)
    annotation (Line(points = {{-158, 0}, {-131.5, 0}}, color = {0, 0, 127}));
  connect(driver.steeringAngle, body.steeringAngle)
    annotation (Line(points = {{-180, 22}, {-180, 167}, {270, 167}, {270, 33}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 6, Interval = 0.005, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Plot <code>body.yawRate</code>. A differential that locks damps the yaw motion, and lowers the yaw rate that the step gives.
Give the wheels a <code>relaxationLength</code> for the tyres' own delay.</p>
</html>"));
end StepSteer;
