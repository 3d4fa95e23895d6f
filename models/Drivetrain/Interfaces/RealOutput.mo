within Drivetrain.Interfaces;
connector RealOutput = output Real "Signal out of a part"
  annotation (
    Icon(graphics = {
      Polygon(points = {{-100, 100}, {100, 0}, {-100, -100}}, lineColor = {0, 0, 127}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{-100, 50}, {0, 0}, {-100, -50}}, lineColor = {0, 0, 127}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 110}, {200, 60}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>It may feed any number of inputs.</p>
</html>"));
