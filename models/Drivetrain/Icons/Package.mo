within Drivetrain.Icons;
partial package Package "Icon of a package"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, radius = 25),
      Rectangle(extent = {{-60, 60}, {-10, 10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{10, 60}, {60, 10}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{-60, -10}, {-10, -60}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{10, -10}, {60, -60}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A box of parts.</p>
</html>"));
end Package;
