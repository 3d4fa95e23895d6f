within Drivetrain.Interfaces;
connector Frame "Point that moves and turns on the ground"
  Units.Length x "Position along the ground's x axis";
  Units.Length y "Position along its y axis, which points to the left";
  Units.Angle phi "Angle turned to the left";
  flow Units.Force fx "Force along x on the part that owns the frame";
  flow Units.Force fy "Force along y on that part";
  flow Units.Torque tau "Moment to the left on that part";
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid),
      Line(points = {{-50, 60}, {-50, -50}, {60, -50}}, color = {255, 255, 255})}),
    Diagram(graphics = {
      Rectangle(extent = {{-40, 40}, {40, -40}}, lineColor = {60, 64, 72}, fillColor = {0, 158, 115}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Joins a steered wheel to the body. Connected frames move together, and their forces and moments add up to zero.</p>
</html>"));
end Frame;
