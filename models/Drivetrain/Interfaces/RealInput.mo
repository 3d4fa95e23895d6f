within Drivetrain.Interfaces;
connector RealInput = input Real "Signal into a part"
  annotation (
    Icon(graphics = {
      Polygon(points = {{-100, 100}, {100, 0}, {-100, -100}}, lineColor = {0, 0, 127}, fillColor = {0, 0, 127}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{0, 50}, {100, 0}, {0, -50}}, lineColor = {0, 0, 127}, fillColor = {0, 0, 127}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 110}, {200, 60}}, textString = "%name", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>At the top level of a model, it becomes an input of the FMU.</p>
</html>"));
