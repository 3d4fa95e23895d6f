within Drivetrain.Bodies;
model Path "Positions of the left and right wheels on the ground"
  extends Icons.Block;
  parameter Units.Length track = 1.5 "Distance between the wheels"
    annotation (Dialog(group = "Car"));
  input Units.Angle heading = 0 "Angle turned to the left"
    annotation (Dialog(group = "Car"));
  input Units.Velocity leftSpeed = 0 "Ground speed of the left wheel"
    annotation (Dialog(group = "Car"));
  input Units.Velocity rightSpeed = 0 "Ground speed of the right wheel"
    annotation (Dialog(group = "Car"));
  Units.Length leftX(start = 0, fixed = true) "Left wheel, ahead of the start";
  Units.Length leftY "Left wheel, to the left of the start";
  Units.Length rightX(start = 0, fixed = true) "Right wheel, ahead of the start";
  Units.Length rightY "Right wheel, to the left of the start";
initial equation
  leftY = track / 2;
  rightY = -track / 2;
equation
  der(leftX) = leftSpeed * cos(heading);
  der(leftY) = leftSpeed * sin(heading);
  der(rightX) = rightSpeed * cos(heading);
  der(rightY) = rightSpeed * sin(heading);
  annotation (
    Icon(graphics = {
      Line(points = {{-70, -70}, {70, -70}, {70, 70}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier),
      Line(points = {{-70, -30}, {30, -30}, {30, 70}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>A body has one when <code>tracksPath</code> is set. See <a href=\"modelica://Drivetrain.Examples.Corner\">Corner</a>.</p>
</html>"));
end Path;
