within Drivetrain.Icons;
partial model Car "Icon of a whole car"
  annotation (
    Icon(graphics = {
      Polygon(points = {{-70, -18}, {-70, 8}, {-48, 14}, {-28, 40}, {22, 40}, {44, 14}, {70, 6}, {70, -18}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-56, -2}, {-24, -34}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{24, -2}, {56, -34}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A car from the side.</p>
</html>"));
end Car;
