within Drivetrain.Interfaces;
connector LoadInput "What a tyre is asked to carry"
  input Units.Force load "Force that presses the tyre on the road";
  input Units.Ratio sideFriction "Cornering force over load";
  annotation (
    Icon(graphics = {
      Polygon(points = {{0, 100}, {100, 0}, {0, -100}, {-100, 0}}, lineColor = {150, 70, 160}, fillColor = {150, 70, 160}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{0, 50}, {50, 0}, {0, -50}, {-50, 0}}, lineColor = {150, 70, 160}, fillColor = {150, 70, 160}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Connect it to one of the load outputs of a body.</p>
</html>"));
end LoadInput;
