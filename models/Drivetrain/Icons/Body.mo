within Drivetrain.Icons;
partial model Body "Icon of a car body"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, radius = 15),
      Polygon(points = {{-85, -25}, {-85, 10}, {-58, 18}, {-35, 50}, {25, 50}, {52, 18}, {85, 8}, {85, -25}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-46, 18}, {-30, 42}, {-6, 42}, {-6, 18}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Polygon(points = {{2, 18}, {2, 42}, {21, 42}, {41, 18}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-68, -8}, {-32, -44}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{32, -8}, {68, -44}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Line(points = {{-90, -44}, {90, -44}}, color = {60, 64, 72}, thickness = 0.75),
      Text(extent = {{-90, -55}, {90, -85}}, textString = "%name", textColor = {0, 114, 178})}),
    Documentation(info = "<html>
<p>A car on the road.</p>
</html>"));
end Body;
