within Drivetrain.Icons;
partial function Function "Icon of a function"
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {230, 159, 0}, fillPattern = FillPattern.Solid),
      Text(extent = {{-70, 70}, {70, -70}}, textString = "f", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>The letter f.</p>
</html>"));
end Function;
