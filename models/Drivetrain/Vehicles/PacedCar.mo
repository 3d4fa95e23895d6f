within Drivetrain.Vehicles;
partial model PacedCar "The steered car with an ideal drive that follows a speed, and no engine or brakes"
  extends Icons.Car;
  extends Interfaces.PartialSteeredDriveline(final hasBrakes = false, body(rollingResistance = 0.012));
  Controls.SpeedControl speedControl(
    mass = body.mass, driveRatio = driveRatio, speed = body.speed,
    tyreForce = sum({frontLeftWheel.force, frontRightWheel.force, rearLeftWheel.force, rearRightWheel.force}),
    gripUsed = max({frontLeftWheel.slip, frontRightWheel.slip, rearLeftWheel.slip, rearRightWheel.slip} ./ brakeControl.slipAtPeak)) "Follows the speed"
    annotation (Placement(transformation(origin = {-115, 0}, extent = {{-15, -15}, {15, 15}})));
  Basics.TorqueSource drive(final useInput = true) "Ideal drive"
    annotation (Placement(transformation(origin = {-50, 0}, extent = {{-15, -15}, {15, 15}})));
equation
  connect(speedControl.brake, brakeControl.pedal)
    annotation (Line(points = {{-98.5, 9}, {-90, 9}, {-90, 151}, {-73.2, 151}}, color = {0, 0, 127}));
  connect(speedControl.torque, drive.torqueInput)
    annotation (Line(points = {{-98.5, -9}, {-85, -9}, {-85, 0}, {-66.5, 0}}, color = {0, 0, 127}));
  connect(drive.flange, driveShaft)
    annotation (Line(points = {{-35, 0}, {5, 0}}, thickness = 0.5));
  annotation (
    Diagram(coordinateSystem(extent = {{-260, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>For tests of the chassis and its differentials, in which gear shifts would only disturb. The drive has no limit of power.
Connect <code>speedControl.targetSpeed</code> and <code>body.steeringAngle</code>.</p>
</html>"));
end PacedCar;
