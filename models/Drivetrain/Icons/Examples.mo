within Drivetrain.Icons;
partial package Examples "Icon of a package of runnable models"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {235, 240, 245}, fillPattern = FillPattern.Solid, radius = 25),
      Polygon(points = {{-40, 60}, {60, 0}, {-40, -60}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A box with a play sign.</p>
</html>"));
end Examples;
