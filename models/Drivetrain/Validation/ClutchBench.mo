within Drivetrain.Validation;
model ClutchBench "Two inertias under opposed torques: the clutch sticks after 13 ms, and then carries 67 N.m"
  extends Icons.Example;
  Basics.TorqueSource drive(torque = 50) "Torque on the flywheel"
    annotation (Placement(transformation(origin = {-80, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia flywheel(inertia = 0.2, startSpeed = 200) "Engine side"
    annotation (Placement(transformation(origin = {-40, 0}, extent = {{-10, -10}, {10, 10}})));
  Clutches.Coulomb clutch "Clutch under test"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia gearboxSide(inertia = 0.5, startSpeed = 190) "Gearbox side"
    annotation (Placement(transformation(origin = {40, 0}, extent = {{-10, -10}, {10, 10}})));
  Basics.TorqueSource load(torque = -110) "Torque on the gearbox side"
    annotation (Placement(transformation(origin = {80, 0}, extent = {{10, -10}, {-10, 10}})));
  Basics.Constant engagement "Fully engaged"
    annotation (Placement(transformation(origin = {-40, 50}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(drive.flange, flywheel.flangeA)
    annotation (Line(points = {{-70, 0}, {-50, 0}}, thickness = 0.5));
  connect(flywheel.flangeB, clutch.flangeA)
    annotation (Line(points = {{-30, 0}, {-10, 0}}, thickness = 0.5));
  connect(clutch.flangeB, gearboxSide.flangeA)
    annotation (Line(points = {{10, 0}, {30, 0}}, thickness = 0.5));
  connect(gearboxSide.flangeB, load.flange)
    annotation (Line(points = {{50, 0}, {70, 0}}, thickness = 0.5));
  connect(engagement.y, clutch.engagement)
    annotation (Line(points = {{-29, 50}, {0, 50}, {0, 11}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 0.05, Interval = 0.0001, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>While the clutch slips, the net torques are -125 and +65 N.m. So it sticks at t = 10/(125/J1 + 65/J2), having made 875 t
joules of heat. It then carries (50 J2 + 110 J1)/(J1 + J2).</p>
</html>"));
end ClutchBench;
