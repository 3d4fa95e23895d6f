within Drivetrain.Interfaces;
connector IntegerOutput = output Integer "Whole number out of a part"
  annotation (
    Icon(graphics = {
      Polygon(points = {{-100, 100}, {100, 0}, {-100, -100}}, lineColor = {255, 127, 0}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{-100, 50}, {0, 0}, {-100, -50}}, lineColor = {255, 127, 0}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 110}, {200, 60}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A driver gives the gear through one.</p>
</html>"));
