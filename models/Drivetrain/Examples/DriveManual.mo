within Drivetrain.Examples;
model DriveManual "A combustion engine and a manual gearbox, with pedals, gear and curvature as inputs"
  extends Drive(
    driver(final useGearInput = true),
    redeclare replaceable Engines.Combustion engine,
    redeclare replaceable Gearboxes.Manual gearbox);
  Interfaces.IntegerInput gear(min = -1, start = 0) "Gear: 1 and up, 0 for neutral, -1 for reverse"
    annotation (Placement(transformation(origin = {-240, 10}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(gear, driver.gear)
    annotation (Line(points = {{-240, 10}, {-212, 10}, {-212, 48}, {-202, 48}}, color = {255, 127, 0}));
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-260, -120}, {210, 120}})),
    Documentation(info = "<html>
<p>Use it to replay a long log of a driver's inputs, which then needs no rebuild. With all inputs at zero, the engine idles.</p>
</html>"));
end DriveManual;
