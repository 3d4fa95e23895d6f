within Drivetrain.Controls;
model LineHolding "Steers to keep the car on the ground's x axis, or holds the wheel straight"
  extends Icons.Block;
  parameter Boolean corrects = true "False to hold the steering wheel straight"
    annotation (Dialog(group = "Driver"));
  parameter Units.Time reactionTime(min = 0.01) = 0.15 "Time constant with which the hands follow"
    annotation (Dialog(group = "Driver", enable = corrects));
  parameter Units.Time returnTime(min = 0.1) = 1.5 "Time in which the driver aims to be back on the line"
    annotation (Dialog(group = "Driver", enable = corrects));
  parameter Units.Angle fullLock(min = 0.01, max = 1.2) = 0.6 "Largest steering angle"
    annotation (Dialog(group = "Driver", enable = corrects));
  input Units.Length offset = 0 "Distance of the car to the left of the line"
    annotation (Dialog(tab = "Car", group = "What the driver knows"));
  input Units.Angle heading = 0 "Angle that it has turned to the left"
    annotation (Dialog(tab = "Car", group = "What the driver knows"));
  input Units.AngularVelocity yawRate = 0 "Rate of that angle"
    annotation (Dialog(tab = "Car", group = "What the driver knows"));
  input Units.Velocity speed = 0 "Forward speed"
    annotation (Dialog(tab = "Car", group = "What the driver knows"));
  Interfaces.RealOutput steeringAngle(unit = "rad", displayUnit = "deg", start = 0, fixed = true) "Steering angle to the left"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
protected
  constant Units.Length leastAim = 3 "Nearest point on the line at which the driver aims";
  constant Units.Time anticipation = 0.25 "How far ahead the driver judges the heading";
  Units.Angle wanted "Angle that points the front wheels at the line";
equation
  wanted = -(heading + anticipation * yawRate + atan(offset / (leastAim + returnTime * noEvent(abs(speed)))));
  reactionTime * der(steeringAngle) = (if corrects then max(-fullLock, min(fullLock, wanted)) else 0) - steeringAngle;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-55, 55}, {55, -55}}, lineColor = {60, 64, 72}, lineThickness = 1),
      Line(points = {{-55, 0}, {55, 0}, {0, 0}, {0, -55}}, color = {60, 64, 72}, thickness = 1)}),
    Documentation(info = "<html>
<p>The driver points the front wheels at a spot on the line ahead, which also steers against a slide. Under a steady yaw moment the car runs a little beside the line.
The driver never lifts, so a powerful car can still spin.</p>
</html>"));
end LineHolding;
