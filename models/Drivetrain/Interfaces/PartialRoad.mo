within Drivetrain.Interfaces;
partial block PartialRoad "Grip that belongs to the ground"
  extends Icons.Block;
  input Units.Length x[4] = zeros(4) "Position of each wheel along the ground's x axis"
    annotation (Dialog(tab = "Car", group = "Wheels"));
  input Units.Length y[4] = zeros(4) "Position of each wheel along its y axis"
    annotation (Dialog(tab = "Car", group = "Wheels"));
  output Units.Ratio factor[4] "Scale on the grip of each wheel";
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-80, 50}, {80, -50}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid),
      Line(points = {{-70, 0}, {70, 0}}, color = {255, 255, 255}, pattern = LinePattern.Dash)}),
    Documentation(info = "<html>
<p>Give <code>factor</code> as any function of place. Use if-expressions for sharp changes: their events keep a solver from stepping over one.</p>
</html>"));
end PartialRoad;
