within Drivetrain.Icons;
partial model Wheel "Icon of a wheel"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 8}, {-70, -8}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Line(points = {{70, 30}, {100, 30}}, color = {0, 158, 115}),
      Line(points = {{70, -30}, {100, -30}}, color = {60, 64, 72}),
      Ellipse(extent = {{-80, 80}, {80, -80}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-50, 50}, {50, -50}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-40, 40}, {40, -40}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Text(extent = {{-150, -90}, {150, -125}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A tyre on its rim. Each type draws its friction curve in the middle.</p>
</html>"));
end Wheel;
