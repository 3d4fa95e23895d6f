within Drivetrain;
package Wheels "Wheels with their tyres, and the brake"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>The three wheels differ only in their friction curve. <a href=\"modelica://Drivetrain.Interfaces.PartialWheel\">PartialWheel</a> has what they share, and
<a href=\"modelica://Drivetrain.Validation.TyreBench\">TyreBench</a> draws their curves.</p>
</html>"));
end Wheels;
