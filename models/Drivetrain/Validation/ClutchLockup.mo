within Drivetrain.Validation;
model ClutchLockup "Simulink's clutch lock-up example: it sticks at 3.930 s and breaks away at 6.247 s"
  extends Icons.Example;
  Basics.TimeTable engineTorque(times = {5, 6}, values = {2, 0}) "Engine torque over time"
    annotation (Placement(transformation(origin = {-110, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.TorqueSource drive(final useInput = true) "Engine torque"
    annotation (Placement(transformation(origin = {-75, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia engineSide(inertia = 1) "Engine"
    annotation (Placement(transformation(origin = {-40, 0}, extent = {{-10, -10}, {10, 10}})));
  Clutches.Coulomb clutch(staticFriction = 1.5, kineticFriction = 1, springForce = 1.6, innerRadius = 0, outerRadius = 1,
    radiusLaw = Clutches.RadiusLaw.UniformPressure) "Clutch under test"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia vehicleSide(inertia = 5) "Vehicle"
    annotation (Placement(transformation(origin = {40, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Damper engineDamper(damping = 2) "Engine's damping"
    annotation (Placement(transformation(origin = {0, -50}, extent = {{-10, -10}, {10, 10}})));
  Basics.Damper vehicleDamper(damping = 1) "Vehicle's damping"
    annotation (Placement(transformation(origin = {75, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Ground housing "Housing"
    annotation (Placement(transformation(origin = {115, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.TimeTable engagement(times = {0, 2, 5, 7}, values = {0, 1, 1, 0}) "Engagement over time"
    annotation (Placement(transformation(origin = {-40, 50}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(engineTorque.y, drive.torqueInput)
    annotation (Line(points = {{-99, 0}, {-86, 0}}, color = {0, 0, 127}));
  connect(drive.flange, engineSide.flangeA)
    annotation (Line(points = {{-65, 0}, {-50, 0}}, thickness = 0.5));
  connect(engineSide.flangeB, clutch.flangeA)
    annotation (Line(points = {{-30, 0}, {-10, 0}}, thickness = 0.5));
  connect(clutch.flangeB, vehicleSide.flangeA)
    annotation (Line(points = {{10, 0}, {30, 0}}, thickness = 0.5));
  connect(engineSide.flangeB, engineDamper.flangeA)
    annotation (Line(points = {{-30, 0}, {-20, 0}, {-20, -50}, {-10, -50}}, thickness = 0.5));
  connect(vehicleSide.flangeB, vehicleDamper.flangeA)
    annotation (Line(points = {{50, 0}, {65, 0}}, thickness = 0.5));
  connect(engineDamper.flangeB, housing.flange)
    annotation (Line(points = {{10, -50}, {95, -50}, {95, 0}, {105, 0}}, thickness = 0.5));
  connect(vehicleDamper.flangeB, housing.flange)
    annotation (Line(points = {{85, 0}, {105, 0}}, thickness = 0.5));
  connect(engagement.y, clutch.engagement)
    annotation (Line(points = {{-29, 50}, {0, 50}, {0, 11}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 10, Interval = 0.01, Tolerance = 1e-8),
    Diagram(coordinateSystem(extent = {{-130, -80}, {130, 80}})),
    Documentation(info = "<html>
<p>The figures are those recorded in INRIA's Zelus (<code>examples/clutch_engagement</code>). Simulink sticks at 3.92992 s and breaks
away at 6.24700 s. A solver at a tolerance of 1e-12 gives 3.929917 s and 6.246905 s.</p>
</html>"));
end ClutchLockup;
