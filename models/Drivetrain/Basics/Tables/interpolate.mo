within Drivetrain.Basics.Tables;
pure function interpolate "Return the value at a point, with no event"
  extends Icons.Function;
  input Data data "The table";
  input Real u "Where to look";
  output Real y "Value there";
external "C" y = drivetrain_interpolate(data, u)
  annotation (Include = "#include \"drivetrain_tables.h\"");
  annotation (
    derivative = interpolateRate,
    Documentation(info = "<html>
<p>The value is linear between rows, and level beyond them.</p>
</html>"));
end interpolate;
