within Drivetrain.Icons;
partial model Timer "Icon of a timer"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-18, 98}, {18, 68}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-80, 72}, {80, -88}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid, lineThickness = 0.75),
      Line(points = {{0, 50}, {0, -8}, {40, 14}}, color = {213, 94, 0}, thickness = 0.75),
      Text(extent = {{-150, -100}, {150, -135}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A stopwatch.</p>
</html>"));
end Timer;
