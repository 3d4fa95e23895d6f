within Drivetrain.Interfaces;
connector SupportOutput "How the body loads and aims one wheel"
  output Units.Force load "Force that presses the tyre on the road";
  output Units.Angle angle "Angle by which the wheel is turned to the left of its frame";
  output Units.Angle camber "Angle by which the top of the wheel leans to the right";
  output Units.Length distance "Where the wheel is along the road";
  annotation (
    Icon(graphics = {
      Polygon(points = {{0, 100}, {100, 0}, {0, -100}, {-100, 0}}, lineColor = {150, 70, 160}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Polygon(points = {{0, 50}, {50, 0}, {0, -50}, {-50, 0}}, lineColor = {150, 70, 160}, fillColor = {255, 255, 255}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Connect it to the <code>support</code> of a steered wheel. The steering angle is a signal, so nothing asks for its derivative and it may jump.</p>
</html>"));
end SupportOutput;
