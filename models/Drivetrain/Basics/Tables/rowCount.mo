within Drivetrain.Basics.Tables;
pure function rowCount "Return the number of rows"
  extends Icons.Function;
  input Data data "The table";
  output Integer rows "At least 1";
external "C" rows = drivetrain_row_count(data)
  annotation (Include = "#include \"drivetrain_tables.h\"");
  annotation (
    Documentation(info = "<html>
<p>Use it in place of <code>size</code>, which knows only the rows that were compiled.</p>
</html>"));
end rowCount;
