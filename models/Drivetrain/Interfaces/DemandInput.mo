within Drivetrain.Interfaces;
connector DemandInput "What a motor is asked to do"
  input Units.Ratio throttle "Share of the available torque, negative in reverse";
  input Units.Torque vectoring "Torque to add on the right and take away on the left";
  Units.Torque braking "Braking torque asked of each motor's output shaft";
  flow Units.Torque shortfall "Part of that which the motor cannot give";
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-100, 100}, {100, -100}}, lineColor = {0, 0, 127}, fillColor = {0, 0, 127}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Ellipse(extent = {{-40, 40}, {40, -40}}, lineColor = {0, 0, 127}, fillColor = {0, 0, 127}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>One <a href=\"modelica://Drivetrain.Electric.MotorControl\">MotorControl</a> serves any number of motors, and learns the sum of what they leave to the friction brakes.</p>
</html>"));
end DemandInput;
