within Drivetrain.Basics;
block Constant "Constant signal"
  extends Icons.Block;
  parameter Real value = 1 "Value"
    annotation (Dialog(group = "Signal"));
  Interfaces.RealOutput y "Signal"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  y = value;
  annotation (
    Icon(graphics = {
      Line(points = {{-75, 20}, {75, 20}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>For an input that need not change, such as the engagement of a clutch on a bench.</p>
</html>"));
end Constant;
