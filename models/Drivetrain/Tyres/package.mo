within Drivetrain;
package Tyres "Tyre laws, which the wheels on a rail and the steered wheels share"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>These are parts of wheels. To fit a car, choose from <a href=\"modelica://Drivetrain.Wheels\">Wheels</a>.</p>
</html>"));
end Tyres;
