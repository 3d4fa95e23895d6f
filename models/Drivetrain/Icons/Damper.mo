within Drivetrain.Icons;
partial model Damper "Icon of a damper"
  annotation (
    Icon(graphics = {
      Line(points = {{-100, 0}, {-50, 0}}, color = {60, 64, 72}, thickness = 0.75),
      Rectangle(extent = {{-50, 35}, {10, -35}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Line(points = {{50, 35}, {-50, 35}, {-50, -35}, {50, -35}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{10, 0}, {100, 0}}, color = {60, 64, 72}, thickness = 0.75),
      Text(extent = {{-170, -50}, {170, -90}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A dashpot.</p>
</html>"));
end Damper;
