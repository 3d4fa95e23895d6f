within Drivetrain.Interfaces;
connector Contact "Point that moves along the road"
  Units.Length s "Distance along the road";
  flow Units.Force f "Forward force on the part that owns the connector";
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Rectangle(extent = {{-40, 40}, {40, -40}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 100}, {200, 50}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>Joins a wheel to the body. Connected points move together, and their forces add up to zero.</p>
</html>"));
end Contact;
