within Drivetrain;
package Validation "Benches whose answers are known from a closed form or a publication"
  extends Icons.Examples;
  annotation (
    Documentation(info = "<html>
<p><code>pysim check</code> compares each with its expected values. Each is also a preset, as the <a href=\"modelica://Drivetrain.Examples\">Examples</a> are.</p>
</html>"));
end Validation;
