within Drivetrain.Icons;
partial model Brake "Icon of a brake"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-8, -60}, {8, -100}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.VerticalCylinder),
      Ellipse(extent = {{-65, 65}, {65, -65}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-22, 22}, {22, -22}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-88, 38}, {-50, 48}, {-38, 22}, {-38, -22}, {-50, -48}, {-88, -38}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, 120}, {200, 80}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A disc and its caliper.</p>
</html>"));
end Brake;
