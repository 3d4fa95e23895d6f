within Drivetrain;
package Gearboxes "Gearboxes"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Gearboxes.Fixed\">Fixed</a> is one ideal ratio. <a href=\"modelica://Drivetrain.Gearboxes.Manual\">Manual</a> shifts, reverses and has losses.
<a href=\"modelica://Drivetrain.Gearboxes.DualClutch\">DualClutch</a> does the same, and shifts without a gap in the torque.</p>
</html>"));
end Gearboxes;
