within Drivetrain.Vehicles;
partial model SteeredCar "A car that steers, with rear, front or all-wheel drive"
  extends Icons.Car;
  extends Interfaces.PartialCar(
    redeclare replaceable Engines.Droop engine(noLoadSpeed = 600),
    redeclare replaceable Gearboxes.Fixed gearbox(ratio = 1.5),
    timer(carPosition = body.position, carSpeed = body.speed),
    tractionControl(final wheels = 4, drivenWheels = if allDriven then 4 else 2, treadSpeed = brakeControl.treadSpeed, groundSpeed = brakeControl.groundSpeed),
    suitedGear = chosenGear,
    drivenGroundSpeed = drivenShares * brakeControl.groundSpeed,
    drivenTreadSpeed = drivenShares * brakeControl.treadSpeed);
  extends Interfaces.PartialSteeredDriveline(
    hasBrakes = withBrakes or brakeControl.parked or brakeControl.useHandbrakeInput,
    brakeControl(added = tractionControl.brake - fill(driver.brakeCommand, 4)));
  parameter Integer startGear(min = -1) = 0 "Gear at the start; -1 for reverse, or 0 for the one that suits the start speed"
    annotation (Dialog(group = "Start"));
protected
  constant Units.Ratio startRevs = 0.7 "Largest share of its top speed at which the engine starts, if some gear allows it";
  parameter Integer chosenGear(fixed = false) "Gear at the start";
initial equation
  chosenGear = if startGear <> 0 then startGear else min(gearbox.topGear,
    1 + sum(if gearbox.forwardRatios[gear] * driveRatio * body.startSpeed > startRevs * engine.topSpeed then 1 else 0 for gear in 1:gearbox.topGear));
equation
  connect(driver.brakeCommand, brakeControl.pedal)
    annotation (Line(points = {{-158, 72}, {-154, 72}, {-154, 151}, {-73.2, 151}}, color = {0, 0, 127}));
  connect(gearbox.flangeB, driveShaft)
    annotation (Line(points = {{-5, 0}, {5, 0}}, thickness = 0.5));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>The engine, clutch and gearbox of <a href=\"modelica://Drivetrain.Vehicles.Car\">Car</a> drive a <a href=\"modelica://Drivetrain.Bodies.PlanarBody\">PlanarBody</a> on four wheels. <code>body.drivenAxle</code> chooses the layout.
Extend it and connect <code>body.steeringAngle</code>, as <a href=\"modelica://Drivetrain.Examples.Steer\">Steer</a> does.</p>
<p>A car that starts at speed starts with its wheels rolling freely. Unless <code>startGear</code> says otherwise, its driver takes the lowest gear that keeps the
engine below 70 % of its top speed.</p>
</html>"));
end SteeredCar;
