within Drivetrain.Interfaces;
connector LoadOutput "What the body asks of one tyre"
  output Units.Force load "Force that presses the tyre on the road";
  output Units.Ratio sideFriction "Cornering force over load";
  annotation (
    Icon(graphics = {
      Polygon(points = {{0, 100}, {100, 0}, {0, -100}, {-100, 0}}, lineColor = {150, 70, 160}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{0, 50}, {50, 0}, {0, -50}, {-50, 0}}, lineColor = {150, 70, 160}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Connect it to the <code>support</code> of a wheel. It carries no power.</p>
</html>"));
end LoadOutput;
