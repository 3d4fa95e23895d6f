within Drivetrain.Basics.Tables;
class Data "The rows of a table, kept outside the equations"
  extends ExternalObject;
  function constructor "Keep the rows, or take those that pysim has supplied for this block"
    extends Icons.Function;
    input String name "Instance name of the block that holds the table";
    input Real columns[:, :] "Each of the block's vector parameters, in the order of their declarations";
    output Data data "The table";
  external "C" data = drivetrain_table_new(name, columns, size(columns, 1), size(columns, 2))
    annotation (Include = "#include \"drivetrain_tables.h\"");
    annotation (Documentation(info = "<html><p>It runs at the start of each simulation.</p></html>"));
  end constructor;
  function destructor "Free the rows"
    extends Icons.Function;
    input Data data "The table";
  external "C" drivetrain_table_free(data)
    annotation (Include = "#include \"drivetrain_tables.h\"");
    annotation (Documentation(info = "<html><p>It runs at the end of each simulation.</p></html>"));
  end destructor;
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-80, 80}, {80, -80}}, lineColor = {60, 64, 72}),
      Line(points = {{-80, 40}, {80, 40}}, color = {60, 64, 72}),
      Line(points = {{0, 80}, {0, -80}}, color = {60, 64, 72})}),
    Documentation(info = "<html>
<p>Only the three blocks that <a href=\"modelica://Drivetrain.Basics.Tables\">Tables</a> lists make one. The code is in Resources/Include/drivetrain_tables.h.</p>
</html>"));
end Data;
