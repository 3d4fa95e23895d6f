within Drivetrain.Validation;
model PlanetaryBench "Planetary gear set: a reduction of 3.6 for as long as the brake holds its ring"
  extends Icons.Example;
  Basics.TorqueSource drive(torqueRate = 50) "Torque on the sun"
    annotation (Placement(transformation(origin = {-80, -20}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia sun(inertia = 0.2) "All that turns with the sun"
    annotation (Placement(transformation(origin = {-45, -20}, extent = {{-10, -10}, {10, 10}})));
  Basics.Planetary planetary "Gear set under test"
    annotation (Placement(transformation(origin = {0, -20}, extent = {{-15, -15}, {15, 15}})));
  Basics.Inertia load(inertia = 10, setsStart = false) "All that turns with the carrier"
    annotation (Placement(transformation(origin = {45, -20}, extent = {{-10, -10}, {10, 10}})));
  Basics.Inertia ring(inertia = 0.1) "All that turns with the ring"
    annotation (Placement(transformation(origin = {25, 20}, extent = {{-10, -10}, {10, 10}})));
  Wheels.Brake brake(maxTorque = 150) "Holds the ring"
    annotation (Placement(transformation(origin = {60, 50}, extent = {{-10, -10}, {10, 10}})));
  Basics.Constant application "Fully applied"
    annotation (Placement(transformation(origin = {20, 50}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(drive.flange, sun.flangeA)
    annotation (Line(points = {{-70, -20}, {-55, -20}}, thickness = 0.5));
  connect(sun.flangeB, planetary.sun)
    annotation (Line(points = {{-35, -20}, {-15, -20}}, thickness = 0.5));
  connect(planetary.carrier, load.flangeA)
    annotation (Line(points = {{15, -20}, {35, -20}}, thickness = 0.5));
  connect(planetary.ring, ring.flangeA)
    annotation (Line(points = {{0, -5}, {0, 20}, {15, 20}}, thickness = 0.5));
  connect(ring.flangeB, brake.flange)
    annotation (Line(points = {{35, 20}, {60, 20}, {60, 40}}, thickness = 0.5));
  connect(application.y, brake.application)
    annotation (Line(points = {{31, 50}, {49, 50}}, color = {0, 0, 127}));
  annotation (
    experiment(StopTime = 2, Interval = 0.005, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>The torque on the sun grows steadily. With 30 and 78 teeth, the held ring takes 2.6 times the torque that the sun passes on, and the carrier gives 3.6 times.
Plot the three speeds: once the brake is overloaded, the ring turns backwards and the carrier's torque grows only a little more.</p>
</html>"));
end PlanetaryBench;
