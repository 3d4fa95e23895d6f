within Drivetrain;
package Examples "Manoeuvres, ready to simulate"
  extends Icons.Examples;
  annotation (
    Documentation(info = "<html>
<p>Each is also a preset of the <code>pysim</code> command, under its name in lower case with hyphens: <code>IceOpen</code> is <code>ice-open</code>.</p>
</html>"));
end Examples;
