within Drivetrain;
package Gearboxes "Gearboxes"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Gearboxes.Fixed\">Fixed</a> is one ideal ratio. <a href=\"modelica://Drivetrain.Gearboxes.Manual\">Manual</a> shifts, reverses and has losses.</p>
</html>"));
end Gearboxes;
