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
  final parameter Tables.Data data = Tables.Data(getInstanceName(), {points, values}) "The rows, for the functions in Tables";
protected
  constant Real far = 1e30 "Beyond any table";
  Integer row "Last row at or before u; 0 before the table";
  Real lower "Where this segment starts";
  Real upper "Where it ends";
  Real base "Value at its start";
  Real slope "Its slope";
initial equation
  assert(Tables.inOrder(data, tieBreaker = 0), getInstanceName() + " has rows out of order. Each must be at or after the one before.");
  pre(lower) = -far;
  pre(upper) = far;
equation
  when {initial(), u - pre(upper) >= 0, u - pre(lower) < 0} then
    // A single row is one level line, which needs no event.
    row = if Tables.rowCount(data) > 1 then Tables.findRow(data, u) else 0;
    lower = if row > 0 then Tables.cell(data, row, 1) else -far;
    upper = if max(row, 1) < Tables.rowCount(data) then Tables.cell(data, row + 1, 1) else far;
    base = Tables.cell(data, row, 2);
    slope = if stepped then 0 else (Tables.cell(data, row + 1, 2) - base) / (upper - lower);
  end when;
  y = if stepped then base else base + slope * (u - lower);
  annotation (
    Icon(graphics = {
      Line(points = {{-70, -50}, {-20, 30}, {20, 10}, {70, 55}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>The value is linear between rows, and level beyond them. The events keep the solver from stepping over a short feature,
and the cost of a step does not grow with the table. For a long, smooth table, <a href=\"modelica://Drivetrain.Basics.Curve\">Curve</a> is faster.
<a href=\"modelica://Drivetrain.Basics.Tables\">Tables</a> says how to declare a table.</p>
</html>"));
end Lookup;
