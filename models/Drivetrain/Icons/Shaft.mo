within Drivetrain.Icons;
partial model Shaft "Icon of a shaft"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Polygon(points = {{-75, 26}, {-55, 26}, {-35, 10}, {-35, -10}, {-55, -26}, {-75, -26}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Polygon(points = {{75, 26}, {55, 26}, {35, 10}, {35, -10}, {55, -26}, {75, -26}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Text(extent = {{-150, -40}, {150, -75}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A half-shaft with its two boots.</p>
</html>"));
end Shaft;
