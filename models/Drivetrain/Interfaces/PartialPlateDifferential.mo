within Drivetrain.Interfaces;
partial model PartialPlateDifferential "Differential whose friction acts directly between its two sides"
  extends PartialFrictionDifferential;
equation
  slipSpeed = speedDifference;
  slipAcceleration = der(speedDifference);
  lockTorque = frictionTorque;
  lossPower = frictionPower;
  annotation (
    Documentation(info = "<html>
<p>Extend it with <code>powerFactor</code>, <code>coastFactor</code>, <code>preload</code> and <code>touch</code>. <a href=\"modelica://Drivetrain.Differentials.ClutchPack\">ClutchPack</a> is the shortest example.</p>
</html>"));
end PartialPlateDifferential;
