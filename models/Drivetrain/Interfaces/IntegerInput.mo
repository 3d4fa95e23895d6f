within Drivetrain.Interfaces;
connector IntegerInput = input Integer "Whole number into a part"
  annotation (
    Icon(graphics = {
      Polygon(points = {{-100, 100}, {100, 0}, {-100, -100}}, lineColor = {255, 127, 0}, fillColor = {255, 127, 0}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{0, 50}, {100, 0}, {0, -50}}, lineColor = {255, 127, 0}, fillColor = {255, 127, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 110}, {200, 60}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A gearbox takes its gear through one.</p>
</html>"));
