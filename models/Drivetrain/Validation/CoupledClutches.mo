within Drivetrain.Validation;
model CoupledClutches "The Modelica Standard Library's four inertias and three clutches, which stick and slip in turn"
  extends Icons.Example;
  Basics.Sine torque(amplitude = 10, frequency = 5) "Torque on the first inertia"
    annotation (Placement(transformation(origin = {-140, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.TorqueSource drive(final useInput = true) "Drive"
    annotation (Placement(transformation(origin = {-105, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia inertia1(startSpeed = 10) "First inertia"
    annotation (Placement(transformation(origin = {-70, 0}, extent = {{-10, -10}, {10, 10}})));
  Clutches.Coulomb clutch1(staticFriction = 0.55, kineticFriction = 0.5, springForce = 200) "First clutch"
    annotation (Placement(transformation(origin = {-35, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia inertia2 "Second inertia"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-10, -10}, {10, 10}})));
  Clutches.Coulomb clutch2(staticFriction = 0.55, kineticFriction = 0.5, springForce = 200) "Second clutch"
    annotation (Placement(transformation(origin = {35, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia inertia3 "Third inertia"
    annotation (Placement(transformation(origin = {70, 0}, extent = {{-10, -10}, {10, 10}})));
  Clutches.Coulomb clutch3(staticFriction = 0.55, kineticFriction = 0.5, springForce = 200) "Third clutch"
    annotation (Placement(transformation(origin = {105, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia inertia4 "Fourth inertia"
    annotation (Placement(transformation(origin = {140, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Sine engagement1(frequency = 0.2, phase = 1.5707963267948966) "A cosine; the clutch is free while it is negative"
    annotation (Placement(transformation(origin = {-70, 50}, extent = {{-10, -10}, {10, 10}})));
  Basics.TimeTable engagement2(times = {0.4, 0.4}, values = {0, 1}) "Engages at 0.4 s"
    annotation (Placement(transformation(origin = {0, 50}, extent = {{-10, -10}, {10, 10}})));
  Basics.TimeTable engagement3(times = {0.9, 0.9}, values = {0, 1}) "Engages at 0.9 s"
    annotation (Placement(transformation(origin = {70, 50}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(torque.y, drive.torqueInput)
    annotation (Line(points = {{-129, 0}, {-116, 0}}, color = {0, 0, 127}));
  connect(drive.flange, inertia1.flangeA)
    annotation (Line(points = {{-95, 0}, {-80, 0}}, thickness = 0.5));
  connect(inertia1.flangeB, clutch1.flangeA)
    annotation (Line(points = {{-60, 0}, {-45, 0}}, thickness = 0.5));
  connect(clutch1.flangeB, inertia2.flangeA)
    annotation (Line(points = {{-25, 0}, {-10, 0}}, thickness = 0.5));
  connect(inertia2.flangeB, clutch2.flangeA)
    annotation (Line(points = {{10, 0}, {25, 0}}, thickness = 0.5));
  connect(clutch2.flangeB, inertia3.flangeA)
    annotation (Line(points = {{45, 0}, {60, 0}}, thickness = 0.5));
  connect(inertia3.flangeB, clutch3.flangeA)
    annotation (Line(points = {{80, 0}, {95, 0}}, thickness = 0.5));
  connect(clutch3.flangeB, inertia4.flangeA)
    annotation (Line(points = {{115, 0}, {130, 0}}, thickness = 0.5));
  connect(engagement1.y, clutch1.engagement)
    annotation (Line(points = {{-59, 50}, {-35, 50}, {-35, 11}}, color = {0, 0, 127}));
  connect(engagement2.y, clutch2.engagement)
    annotation (Line(points = {{11, 50}, {35, 50}, {35, 11}}, color = {0, 0, 127}));
  connect(engagement3.y, clutch3.engagement)
    annotation (Line(points = {{81, 50}, {105, 50}, {105, 11}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 1.5, Interval = 0.002, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-160, -60}, {160, 80}})),
    Documentation(info = "<html>
<p>The case of <code>Modelica.Mechanics.Rotational.Examples.CoupledClutches</code>, built from this library's parts. At 1.5 s, version
4.1.0 of that library has the first inertia at 3.24706 rad/s and the other three at 2.46319 rad/s.</p>
</html>"));
end CoupledClutches;
