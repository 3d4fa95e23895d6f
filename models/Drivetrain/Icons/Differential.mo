within Drivetrain.Icons;
partial model Differential "Icon of a differential"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 8}, {-70, -8}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-8, 100}, {8, 30}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.VerticalCylinder),
      Rectangle(extent = {{-8, -30}, {8, -100}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.VerticalCylinder),
      Rectangle(extent = {{-42, 44}, {42, -44}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, radius = 8),
      Polygon(points = {{-58, 44}, {58, 44}, {74, 62}, {-74, 62}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-58, 40}, {-78, 58}, {-78, -40}, {-58, -24}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-14, 16}, {14, 16}, {28, 32}, {-28, 32}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-14, -16}, {14, -16}, {28, -32}, {-28, -32}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-17, 13}, {-17, -13}, {-32, -27}, {-32, 27}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Polygon(points = {{17, 13}, {17, -13}, {32, -27}, {32, 27}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Text(extent = {{20, -62}, {320, -97}}, textString = "%name", textColor = {0, 0, 255}, horizontalAlignment = TextAlignment.Left)}),
    Documentation(info = "<html>
<p>Pinion, ring gear, carrier, side gears and spider gears. Each type adds its locking device on the right.</p>
</html>"));
end Differential;
