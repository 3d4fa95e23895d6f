within Drivetrain.Icons;
partial model Ground "Icon of a fixed housing"
  annotation (
    Icon(graphics = {
      Line(points = {{-100, 0}, {0, 0}}, color = {60, 64, 72}, thickness = 0.75),
      Rectangle(extent = {{0, 60}, {40, -60}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Backward),
      Text(extent = {{-170, -75}, {170, -115}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A hatched wall.</p>
</html>"));
end Ground;
