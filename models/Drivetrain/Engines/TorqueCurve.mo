within Drivetrain.Engines;
record TorqueCurve "Torque against engine speed"
  extends Icons.Table;
  parameter Units.AngularVelocity speed[:](each min = 0, each max = 2500) "Speeds, rising"
    annotation (Dialog(group = "Rows"));
  parameter Units.Torque torque[size(speed, 1)] "Net torque at each speed"
    annotation (Dialog(group = "Rows"));
  annotation (
    Documentation(info = "<html>
<p>The torque at the flywheel at full throttle, as an engine dynamometer measures it.</p>
</html>"));
end TorqueCurve;
