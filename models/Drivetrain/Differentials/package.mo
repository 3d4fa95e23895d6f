within Drivetrain;
package Differentials "Every type of differential, behind one interface"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>All share the gear, the steering actuator and the telemetry of <a href=\"modelica://Drivetrain.Interfaces.PartialDifferential\">PartialDifferential</a>. Those with friction also
share the damage, blend zone and response time of <a href=\"modelica://Drivetrain.Interfaces.PartialFrictionDifferential\">PartialFrictionDifferential</a>.
<a href=\"modelica://Drivetrain.Validation.DifferentialBench\">DifferentialBench</a> draws the characteristic of each.</p>
</html>"));
end Differentials;
