within Drivetrain;
package Engines "Engines and the starter"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Engines.Droop\">Droop</a> has one straight line for its torque, which keeps closed forms short. <a href=\"modelica://Drivetrain.Engines.Combustion\">Combustion</a> idles,
brakes, stalls and has a rev limiter.</p>
</html>"));
end Engines;
