within Drivetrain.Icons;
partial model Engine "Icon of an engine"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{60, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-8, 100}, {8, 65}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{-45, 72}, {35, 50}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid, radius = 5),
      Polygon(points = {{-65, 50}, {55, 50}, {55, -45}, {35, -65}, {-45, -65}, {-65, -45}}, lineColor = {60, 64, 72}, fillColor = {0, 114, 178}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{-92, 28}, {-80, -28}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{-80, 8}, {-65, -8}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{62, 60}, {78, -60}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Text(extent = {{-150, -85}, {150, -120}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>An engine block with its flywheel.</p>
</html>"));
end Engine;
