within Drivetrain.Basics.Tables;
pure function interpolateMap "Return the value of a Map at two points, with no event"
  extends Icons.Function;
  input Data data "The table";
  input Real u "Where to look in the first column";
  input Real v "Where to look in the second column";
  output Real y "Value there";
external "C" y = drivetrain_interpolate_map(data, u, v)
  annotation (Include = "#include \"drivetrain_tables.h\"");
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Basics.Map\">Map</a> says how the rows are arranged.</p>
</html>"));
end interpolateMap;
