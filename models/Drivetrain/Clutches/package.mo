within Drivetrain;
package Clutches "Friction clutches"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>Both are built on <a href=\"modelica://Drivetrain.Interfaces.PartialFriction\">PartialFriction</a>.</p>
</html>"));
end Clutches;
