within Drivetrain.Basics.Tables;
pure function cell "Return one number of a table"
  extends Icons.Function;
  input Data data "The table";
  input Integer row "Row, from 1";
  input Integer column(min = 1) "1 for the points and 2 for the values; in a Map, 1 and 2 for the points and 3 for the values";
  output Real value "The number there";
external "C" value = drivetrain_cell(data, row, column)
  annotation (Include = "#include \"drivetrain_tables.h\"");
  annotation (
    Documentation(info = "<html>
<p>A row before the first counts as the first, and one after the last counts as the last.</p>
</html>"));
end cell;
