within Drivetrain.Examples;
model Drive "The standard car on a dry road, with pedals and curvature as inputs"
  extends Vehicles.Car(redeclare Controls.Pedals driver, body(final useCurvatureInput = true));
  extends Icons.Example;
  Interfaces.RealInput throttle(unit = "1", min = 0, max = 1, start = 0) "Throttle"
    annotation (Placement(transformation(origin = {-240, 100}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput clutchPedal(unit = "1", min = 0, max = 1, start = 0) "Clutch pedal: 0 engaged, 1 released"
    annotation (Placement(transformation(origin = {-240, 70}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput brake(unit = "1", min = 0, max = 1, start = 0) "Brake"
    annotation (Placement(transformation(origin = {-240, 40}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput curvature(unit = "1/m", min = -1, max = 1, start = 0) "One over the turn radius; positive to the left"
    annotation (Placement(transformation(origin = {180, 100}, extent = {{-10, -10}, {10, 10}}, rotation = -90)));
equation
  connect(throttle, driver.throttle)
    annotation (Line(points = {{-240, 100}, {-212, 100}, {-212, 72}, {-202, 72}}, color = {0, 0, 127}));
  connect(clutchPedal, driver.clutchPedal)
    annotation (Line(points = {{-240, 70}, {-218, 70}, {-218, 64}, {-202, 64}}, color = {0, 0, 127}));
  connect(brake, driver.brake)
    annotation (Line(points = {{-240, 40}, {-218, 40}, {-218, 56}, {-202, 56}}, color = {0, 0, 127}));
  connect(curvature, body.curvatureInput)
    annotation (Line(points = {{180, 100}, {180, 22}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-260, -120}, {210, 120}})),
    Documentation(info = "<html>
<p>For stepping from a script, a rig or a game. With all inputs at zero, the flywheel gives the car one small push.</p>
</html>"));
end Drive;
