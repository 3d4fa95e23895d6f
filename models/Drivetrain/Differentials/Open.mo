within Drivetrain.Differentials;
model Open "Splits torque in a fixed ratio, whatever the speeds"
  extends Interfaces.PartialDifferential;
  extends Interfaces.PartialLossless;
equation
  lockTorque = 0;
  lockLimit = 0;
  stuck = false;
  annotation (
    Documentation(info = "<html>
<p>Neither side can get more than its share, so on split grip the car pulls only twice what the weaker wheel can. See <a href=\"modelica://Drivetrain.Examples.IceOpen\">IceOpen</a>.</p>
</html>"));
end Open;
