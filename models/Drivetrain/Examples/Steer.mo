within Drivetrain.Examples;
model Steer "The steered car at 54 km/h: pedals and steering are inputs"
  extends Vehicles.SteeredCar(startsInGear = true, redeclare Controls.Pedals driver, body(startSpeed = 15));
  extends Icons.Example;
  Interfaces.RealInput throttle(unit = "1", min = 0, max = 1, start = 0) "Throttle"
    annotation (Placement(transformation(origin = {-240, 100}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput clutchPedal(unit = "1", min = 0, max = 1, start = 0) "Clutch pedal: 0 engaged, 1 released"
    annotation (Placement(transformation(origin = {-240, 70}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput brake(unit = "1", min = 0, max = 1, start = 0) "Brake"
    annotation (Placement(transformation(origin = {-240, 40}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput steeringAngle(unit = "rad", displayUnit = "deg", min = -1.2, max = 1.2, start = 0) "Angle of the front wheels to the left"
    annotation (Placement(transformation(origin = {270, 100}, extent = {{-10, -10}, {10, 10}}, rotation = -90)));
equation
  connect(throttle, driver.throttle)
    annotation (Line(points = {{-240, 100}, {-212, 100}, {-212, 72}, {-202, 72}}, color = {0, 0, 127}));
  connect(clutchPedal, driver.clutchPedal)
    annotation (Line(points = {{-240, 70}, {-218, 70}, {-218, 64}, {-202, 64}}, color = {0, 0, 127}));
  connect(brake, driver.brake)
    annotation (Line(points = {{-240, 40}, {-218, 40}, {-218, 56}, {-202, 56}}, color = {0, 0, 127}));
  connect(steeringAngle, body.steeringAngle)
    annotation (Line(points = {{270, 100}, {270, 33}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 5, Interval = 0.02, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-260, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>The car starts in gear, straight, with all four wheels rolling freely. With all inputs at zero it coasts. Give <code>steeringAngle</code> and <code>throttle</code>, and plot <code>body.y</code> against <code>body.x</code>.</p>
</html>"));
end Steer;
