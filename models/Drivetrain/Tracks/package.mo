within Drivetrain;
package Tracks "Race tracks, and the line and speeds at which to lap them"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>A <a href=\"modelica://Drivetrain.Tracks.Circuit\">Circuit</a> is a table of points. A <a href=\"modelica://Drivetrain.Tracks.Line\">Line</a>
draws a smooth curve through them and finds the car on it, and a <a href=\"modelica://Drivetrain.Tracks.PlannedLine\">PlannedLine</a> adds the
speeds that a car's grip allows. <a href=\"modelica://Drivetrain.Examples.Lap\">Lap</a> uses them all.</p>
</html>"));
end Tracks;
