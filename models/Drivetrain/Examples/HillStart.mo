within Drivetrain.Examples;
model HillStart "Hill start on the handbrake: let go before the clutch bites, and the car rolls back"
  extends Vehicles.SteeredCar(
    driver(throttle = 0.8, startTime = 1, engageTime = 2),
    redeclare replaceable Gearboxes.Fixed gearbox(ratio = 2.5),
    body(slope = 0.15),
    brakeControl(handbrake = 1, releaseTime = 1.2),
    frontLeftWheel(relaxationLength = 0.3), frontRightWheel(relaxationLength = 0.3),
    rearLeftWheel(relaxationLength = 0.3), rearRightWheel(relaxationLength = 0.3));
  extends Icons.Example;
  Basics.Constant straight(value = 0) "The steering wheel is held straight"
    annotation (Placement(transformation(origin = {270, 90}, extent = {{-15, -15}, {15, 15}}, rotation = -90)));
equation
  connect(straight.y, body.steeringAngle)
    annotation (Line(points = {{270, 73.5}, {270, 33}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 6, Interval = 0.01, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>The car stands on a slope of 15 %. From 1 s on the clutch comes in, and by 1.7 s it carries enough to hold the car. The handbrake goes off at <code>brakeControl.releaseTime</code>, half a second too soon.
Plot <code>body.position</code>. A later release ends the roll-back, and heats the clutch more.</p>
</html>"));
end HillStart;
