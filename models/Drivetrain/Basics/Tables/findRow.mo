within Drivetrain.Basics.Tables;
pure function findRow "Find the last row whose point is at or before a value"
  extends Icons.Function;
  input Data data "The table";
  input Real u "Where to look";
  output Integer row "That row; 0 if there is none";
external "C" row = drivetrain_find_row(data, u)
  annotation (Include = "#include \"drivetrain_tables.h\"");
  annotation (
    Documentation(info = "<html>
<p>Of repeated points it takes the last, so a step has its new value at its own point.</p>
</html>"));
end findRow;
