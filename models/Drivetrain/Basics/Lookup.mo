within Drivetrain.Basics;
block Lookup "Interpolates a table, with an event at each row"
  extends Icons.Block;
  parameter Real points[:] = {0} "Points, rising; repeat one for a step"
    annotation (Dialog(group = "Rows"));
  parameter Real values[size(points, 1)] = {0} "Value at each point"
    annotation (Dialog(group = "Rows"));
  parameter Boolean stepped = false "Hold each value until the next point"
    annotation (Evaluate = true, Dialog(group = "Rows"));
  input Real u = 0 "Where to look"
    annotation (Dialog(group = "Input"));
  output Real y "Value there";
protected
  constant Real far = 1e30 "Beyond any table";
  final parameter Integer rows = size(points, 1) "Number of rows";
  Integer row "Last row at or before u; 0 before the table";
  Real lower "Where this segment starts";
  Real upper "Where it ends";
  Real base "Value at its start";
  Real slope "Its slope";
initial equation
  assert(rises(points, strictly = false), getInstanceName() + " has rows out of order. Each must be at or after the one before.");
  if rows > 1 then
    pre(lower) = -far;
    pre(upper) = far;
  end if;
equation
  if rows > 1 then
    when {initial(), u - pre(upper) >= 0, u - pre(lower) < 0} then
      row = rowAt(points, u);
      lower = if row > 0 then points[max(row, 1)] else -far;
      upper = if row < rows then points[min(row + 1, rows)] else far;
      base = values[max(row, 1)];
      slope = if stepped or row < 1 or row >= rows then 0 else (values[min(row + 1, rows)] - base) / (upper - lower);
    end when;
    y = if stepped then base else base + slope * (u - lower);
  else
    row = 1;
    lower = -far;
    upper = far;
    base = values[1];
    slope = 0;
    y = values[1];
  end if;
  annotation (
    Icon(graphics = {
      Line(points = {{-70, -50}, {-20, 30}, {20, 10}, {70, 55}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>The value is linear between rows, and level beyond them. The events keep the solver from stepping over a short feature,
and the cost of a step does not grow with the table.</p>
</html>"));
end Lookup;
