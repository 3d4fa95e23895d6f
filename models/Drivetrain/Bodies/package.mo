within Drivetrain;
package Bodies "Car bodies, with the road's slope and curve"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Interfaces.PartialBody\">PartialBody</a> has the laws. The two bodies differ in how many wheels are driven.</p>
</html>"));
end Bodies;
