within Drivetrain.Icons;
partial model Inertia "Icon of an inertia"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-45, 65}, {45, -65}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder, radius = 8),
      Text(extent = {{-170, -80}, {170, -120}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A flywheel on its shaft.</p>
</html>"));
end Inertia;
