within Drivetrain.Bodies;
model TyreMachine "Drags one steered wheel over the road at set slips, load and camber"
  extends Icons.Source;
  extends Interfaces.PartialSource;
  parameter Units.Velocity speed(min = 0.1, max = 150) = 15 "Forward speed of the wheel"
    annotation (Dialog(group = "Machine"));
  input Units.Length radius = 0.3 "Rolling radius of the wheel"
    annotation (Dialog(group = "Machine"));
  Interfaces.RealInput load(unit = "N") "Force that presses the tyre on the road"
    annotation (Placement(transformation(origin = {-120, 75}, extent = {{-20, -20}, {20, 20}})));
  Interfaces.RealInput longitudinalSlip(unit = "1") "Tread speed less ground speed, over ground speed"
    annotation (Placement(transformation(origin = {-120, 25}, extent = {{-20, -20}, {20, 20}})));
  Interfaces.RealInput slipAngle(unit = "rad") "Angle by which the wheel moves to the left of where it points"
    annotation (Placement(transformation(origin = {-120, -25}, extent = {{-20, -20}, {20, 20}})));
  Interfaces.RealInput camber(unit = "rad") "Angle by which its top leans to the right"
    annotation (Placement(transformation(origin = {-120, -75}, extent = {{-20, -20}, {20, 20}})));
  Interfaces.Flange flange "Turns the wheel"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Frame frame "Carries the wheel"
    annotation (Placement(transformation(origin = {0, 100}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.SupportOutput support "Loads and aims the wheel"
    annotation (Placement(transformation(origin = {0, -100}, extent = {{-10, -10}, {10, 10}})));
initial equation
  flange.phi = 0;
  frame.x = 0;
  frame.y = 0;
equation
  der(flange.phi) = speed * (1 + longitudinalSlip) / radius;
  der(frame.x) = speed;
  der(frame.y) = speed * tan(slipAngle);
  frame.phi = 0;
  support.load = load;
  support.angle = 0;
  support.camber = camber;
  support.distance = frame.x;
  sourcePower = -flange.tau * der(flange.phi) - frame.fx * der(frame.x) - frame.fy * der(frame.y);
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-30, 35}, {30, -25}}, lineColor = {60, 64, 72}, lineThickness = 0.75),
      Line(points = {{-45, -25}, {45, -25}}, color = {60, 64, 72}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>The wheel follows the inputs at once, even through a step, so it must have no inertia. See <a href=\"modelica://Drivetrain.Validation.TyreRig\">TyreRig</a>.</p>
</html>"));
end TyreMachine;
