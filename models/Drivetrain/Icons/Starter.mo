within Drivetrain.Icons;
partial model Starter "Icon of a starter motor"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{40, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-85, 40}, {40, -50}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder, radius = 10),
      Rectangle(extent = {{-45, 72}, {30, 40}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid, radius = 8),
      Rectangle(extent = {{55, 28}, {78, -28}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-70, 25}, {25, -35}}, textString = "M", textColor = {60, 64, 72}),
      Text(extent = {{-150, -70}, {150, -105}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A motor with its solenoid and pinion.</p>
</html>"));
end Starter;
