within Drivetrain.Icons;
partial model Source "Icon of a source of motion"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{60, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Ellipse(extent = {{-65, 65}, {65, -65}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, lineThickness = 0.75),
      Polygon(points = {{10, 82}, {48, 56}, {4, 46}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-170, -80}, {170, -120}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A rotor with an arrow.</p>
</html>"));
end Source;
