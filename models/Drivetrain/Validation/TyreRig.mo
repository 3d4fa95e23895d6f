within Drivetrain.Validation;
model TyreRig "One tyre on a test machine: load, slips and camber are inputs"
  extends Icons.Example;
  replaceable SteeredWheels.Pacejka wheel constrainedby Interfaces.PartialSteeredWheel(hasInertia = false) "The tyre under test, as on the left of a car"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {45, 0}, extent = {{-15, -15}, {15, 15}})));
  Bodies.TyreMachine machine(radius = wheel.radius) "Holds the wheel at a constant forward speed"
    annotation (Placement(transformation(origin = {-20, 0}, extent = {{-20, -20}, {20, 20}})));
  Interfaces.RealInput load(unit = "N", min = 0, start = 3500) "Force that presses the tyre on the road"
    annotation (Placement(transformation(origin = {-110, 60}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput longitudinalSlip(unit = "1", min = -100, max = 100, start = 0) "Tread speed less ground speed, over ground speed: -1 when locked"
    annotation (Placement(transformation(origin = {-110, 20}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput slipAngle(unit = "rad", displayUnit = "deg", min = -1.56, max = 1.56, start = 0) "Angle by which the wheel moves to the left of where it points"
    annotation (Placement(transformation(origin = {-110, -20}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput camber(unit = "rad", displayUnit = "deg", min = -0.8, max = 0.8, start = 0) "Angle by which its top leans to the right"
    annotation (Placement(transformation(origin = {-110, -60}, extent = {{-10, -10}, {10, 10}})));
equation
  connect(load, machine.load)
    annotation (Line(points = {{-110, 60}, {-60, 60}, {-60, 15}, {-44, 15}}, color = {0, 0, 127}));
  connect(longitudinalSlip, machine.longitudinalSlip)
    annotation (Line(points = {{-110, 20}, {-75, 20}, {-75, 5}, {-44, 5}}, color = {0, 0, 127}));
  connect(slipAngle, machine.slipAngle)
    annotation (Line(points = {{-110, -20}, {-75, -20}, {-75, -5}, {-44, -5}}, color = {0, 0, 127}));
  connect(camber, machine.camber)
    annotation (Line(points = {{-110, -60}, {-60, -60}, {-60, -15}, {-44, -15}}, color = {0, 0, 127}));
  connect(machine.flange, wheel.hub)
    annotation (Line(points = {{0, 0}, {30, 0}}, thickness = 0.5));
  connect(wheel.frame, machine.frame)
    annotation (Line(points = {{60, 4.5}, {75, 4.5}, {75, 35}, {-20, 35}, {-20, 20}}, color = {0, 158, 115}));
  connect(wheel.support, machine.support)
    annotation (Line(points = {{60, -4.5}, {75, -4.5}, {75, -35}, {-20, -35}, {-20, -20}}, color = {150, 70, 160}));
  annotation (
    experiment(StopTime = 1, Interval = 0.005, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>With all slips at zero, the wheel just rolls. Give <code>slipAngle</code> a ramp, and plot <code>wheel.sideForce</code> against it; or do the same with
<code>longitudinalSlip</code> and <code>wheel.force</code>. The forces follow the inputs at once, unless the wheel has a <code>relaxationLength</code>.</p>
</html>"));
end TyreRig;
