within Drivetrain.Examples;
model Replay "The steered car follows a log: steering and speed are inputs"
  extends Interfaces.PartialSteeredDriveline(
    hasBrakes = true, brakeControl(antiLock = true), body(final startSpeed = firstSpeed),
    redeclare Wheels.Brake frontLeftBrake(final maxTorque = brakeTorque),
    redeclare Wheels.Brake frontRightBrake(final maxTorque = brakeTorque),
    redeclare Wheels.Brake rearLeftBrake(final maxTorque = brakeTorque),
    redeclare Wheels.Brake rearRightBrake(final maxTorque = brakeTorque));
  extends Icons.Example;
  Interfaces.RealInput steeringAngle(unit = "rad", displayUnit = "deg", min = -1.2, max = 1.2, start = 0) "Angle of the front wheels to the left"
    annotation (Placement(transformation(origin = {270, 100}, extent = {{-10, -10}, {10, 10}}, rotation = -90)));
  Interfaces.RealInput targetSpeed(unit = "m/s", displayUnit = "km/h", min = -1, max = 200, start = 15) "Forward speed to follow"
    annotation (Placement(transformation(origin = {-190, 0}, extent = {{-10, -10}, {10, 10}})));
  Controls.SpeedControl speedControl(
    mass = body.mass, driveRatio = driveRatio, fullBraking = 2 * brakeTorque / rearLeftWheel.radius / max(brakeControl.frontBias, 1 - brakeControl.frontBias),
    speed = body.speed, tyreForce = sum({frontLeftWheel.force, frontRightWheel.force, rearLeftWheel.force, rearRightWheel.force}),
    gripUsed = max({frontLeftWheel.slip, frontRightWheel.slip, rearLeftWheel.slip, rearRightWheel.slip} ./ brakeControl.slipAtPeak)) "Follows the speed"
    annotation (Placement(transformation(origin = {-130, 0}, extent = {{-15, -15}, {15, 15}})));
  Basics.TorqueSource drive(final useInput = true) "Ideal drive"
    annotation (Placement(transformation(origin = {-50, 0}, extent = {{-15, -15}, {15, 15}})));
protected
  parameter Units.Velocity firstSpeed(fixed = false) "Speed at the start of the log";
  final parameter Units.Torque brakeTorque = 2 * body.mass * body.gravity * rearLeftWheel.radius "More than any tyre can use";
initial equation
  firstSpeed = targetSpeed;
equation
  connect(steeringAngle, body.steeringAngle)
    annotation (Line(points = {{270, 100}, {270, 33}}, color = {0, 0, 127}));
  connect(targetSpeed, speedControl.targetSpeed)
    annotation (Line(points = {{-190, 0}, {-146.5, 0}}, color = {0, 0, 127}));
  connect(speedControl.brake, brakeControl.pedal)
    annotation (Line(points = {{-113.5, 9}, {-100, 9}, {-100, 151}, {-73.2, 151}}, color = {0, 0, 127}));
  connect(speedControl.torque, drive.torqueInput)
    annotation (Line(points = {{-113.5, -9}, {-90, -9}, {-90, 0}, {-66.5, 0}}, color = {0, 0, 127}));
  connect(drive.flange, driveShaft)
    annotation (Line(points = {{-35, 0}, {5, 0}}, thickness = 0.5));
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-210, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>Give <code>steeringAngle</code> and <code>targetSpeed</code> from a log, and compare <code>body.yawRate</code> and <code>body.sideslip</code> with what was measured.
The car starts straight at the log's speed. An ideal torque drives it through its differentials, so it needs no engine data, and it brakes on all four wheels without locking them.</p>
<p>There is no engine braking, so a differential's coast ramp sees no torque.</p>
</html>"));
end Replay;
