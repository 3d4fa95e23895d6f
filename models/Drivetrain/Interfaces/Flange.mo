within Drivetrain.Interfaces;
connector Flange "End of a rotating shaft"
  Units.Angle phi "Angle of the shaft";
  flow Units.Torque tau "Torque on the part that owns the flange";
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Ellipse(extent = {{-40, 40}, {40, -40}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 100}, {200, 50}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>Connected flanges turn together, and their torques add up to zero.</p>
</html>"));
end Flange;
