within Drivetrain.Icons;
partial block Block "Icon of a signal block"
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid),
      Text(extent = {{-200, -110}, {200, -150}}, textString = "%name", textColor = {0, 0, 255})}),
    Documentation(info = "<html>
<p>A plain box.</p>
</html>"));
end Block;
