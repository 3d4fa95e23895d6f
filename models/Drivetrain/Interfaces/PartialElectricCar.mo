within Drivetrain.Interfaces;
partial model PartialElectricCar "Driver, traction control, motor control and battery"
  extends Icons.Car;
  parameter Boolean withBrakes = driver.usesBrake or tractionControl.usesBrake "The car has brakes"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  replaceable Controls.Launch driver constrainedby PartialDriver(
    final topGear = 1, final topSpeed = 2500, groundSpeed = drivenGroundSpeed, treadSpeed = drivenTreadSpeed) "Driver"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {-180, 60}, extent = {{-20, -20}, {20, 20}})));
  Controls.TractionControl tractionControl "Traction control; off until it has a gain"
    annotation (Placement(transformation(origin = {-130, 110}, extent = {{-12, -12}, {12, 12}})));
  Electric.MotorControl motorControl "Shares the pedals between motors and brakes"
    annotation (Placement(transformation(origin = {-90, 40}, extent = {{-15, -15}, {15, 15}})));
  replaceable Electric.Battery battery constrainedby Electric.Battery "Battery"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {-90, -40}, extent = {{-20, -20}, {20, 20}})));
  Controls.Timer timer(reversing = driver.gearCommand < 0) "Times the car to a distance and to a speed"
    annotation (Placement(transformation(origin = {-180, -60}, extent = {{-15, -15}, {15, 15}})));
protected
  Units.Velocity drivenGroundSpeed = sum(tractionControl.groundSpeed) / tractionControl.wheels "Mean speed of the driven wheels over the road";
  Units.Velocity drivenTreadSpeed = sum(tractionControl.treadSpeed) / tractionControl.wheels "Mean speed of their treads";
equation
  connect(driver.throttleCommand, tractionControl.throttleRequest)
    annotation (Line(points = {{-158, 64}, {-150, 64}, {-150, 104}, {-143.2, 104}}, color = {0, 0, 127}));
  connect(tractionControl.throttle, motorControl.throttle)
    annotation (Line(points = {{-116.8, 102.8}, {-112, 102.8}, {-112, 49}, {-106.5, 49}}, color = {0, 0, 127}));
  connect(driver.brakeCommand, motorControl.brake)
    annotation (Line(points = {{-158, 72}, {-130, 72}, {-130, 40}, {-106.5, 40}}, color = {0, 0, 127}));
  connect(driver.gearCommand, motorControl.gear)
    annotation (Line(points = {{-158, 56}, {-140, 56}, {-140, 31}, {-106.5, 31}}, color = {255, 127, 0}));
  connect(motorControl.frictionBrake, tractionControl.brakeRequest)
    annotation (Line(points = {{-90, 56.5}, {-90, 132}, {-150, 132}, {-150, 116}, {-143.2, 116}}, color = {0, 0, 127}));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -140}, {210, 140}})),
    Documentation(info = "<html>
<p>What the electric cars share. Each adds a chassis, and connects its motors to <code>battery</code> and <code>motorControl</code>. The driver's clutch pedal does nothing.</p>
</html>"));
end PartialElectricCar;
