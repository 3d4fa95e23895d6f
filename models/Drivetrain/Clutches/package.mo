within Drivetrain;
package Clutches "Clutches, their dampers and the torque converter"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>All are built on <a href=\"modelica://Drivetrain.Interfaces.PartialFriction\">PartialFriction</a>.</p>
</html>"));
end Clutches;
