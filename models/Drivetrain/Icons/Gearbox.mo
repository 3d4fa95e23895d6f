within Drivetrain.Icons;
partial model Gearbox "Icon of a gearbox"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-70, 58}, {70, -78}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, radius = 10),
      Rectangle(extent = {{-100, 8}, {-20, -8}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{20, 8}, {100, -8}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-45, -42}, {45, -54}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-48, 22}, {-20, -22}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-48, -22}, {-20, -74}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{20, 34}, {48, -34}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{20, -34}, {48, -62}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Line(points = {{0, 100}, {0, 58}}, color = {60, 64, 72}),
      Text(extent = {{-150, -85}, {150, -120}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>Two gear pairs and a layshaft.</p>
</html>"));
end Gearbox;
