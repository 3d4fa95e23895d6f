within Drivetrain.Icons;
partial model Example "Icon of a runnable model"
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-35, 60}, {65, 0}, {-35, -60}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A play sign.</p>
</html>"));
end Example;
