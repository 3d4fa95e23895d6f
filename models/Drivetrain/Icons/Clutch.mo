within Drivetrain.Icons;
partial model Clutch "Icon of a clutch"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 10}, {-40, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{40, 10}, {100, -10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-42, 70}, {-16, -70}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{16, 70}, {42, -70}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.HorizontalCylinder),
      Rectangle(extent = {{-16, 66}, {-5, -66}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Line(points = {{0, 100}, {0, 84}, {-29, 84}, {-29, 70}}, color = {60, 64, 72}),
      Rectangle(extent = {{5, 66}, {16, -66}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-150, -85}, {150, -120}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>Two plates with linings.</p>
</html>"));
end Clutch;
