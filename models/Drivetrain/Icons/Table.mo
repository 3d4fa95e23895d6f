within Drivetrain.Icons;
partial record Table "Icon of a table"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-90, 70}, {90, -70}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{-90, 70}, {90, 35}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Line(points = {{-90, 0}, {90, 0}}, color = {60, 64, 72}),
      Line(points = {{-90, -35}, {90, -35}}, color = {60, 64, 72}),
      Line(points = {{0, 70}, {0, -70}}, color = {60, 64, 72})}),
    Documentation(info = "<html>
<p>Rows and columns.</p>
</html>"));
end Table;
