within Drivetrain.Icons;
partial model Driver "Icon of a driver"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid, radius = 15),
      Ellipse(extent = {{-65, 70}, {65, -60}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-52, 57}, {52, -47}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Polygon(points = {{-54, 14}, {54, 14}, {54, 0}, {10, -8}, {8, -49}, {-8, -49}, {-10, -8}, {-54, 0}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-17, 22}, {17, -12}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Text(extent = {{-150, -105}, {150, -135}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A steering wheel.</p>
</html>"));
end Driver;
