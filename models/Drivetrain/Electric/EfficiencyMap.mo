within Drivetrain.Electric;
record EfficiencyMap "A motor's efficiency against its speed and torque"
  extends Icons.Table;
  parameter Units.AngularVelocity speed[:](each min = 0, each max = 3000) "Speed of each row, rising, and repeated for each torque"
    annotation (Dialog(group = "Rows"));
  parameter Units.Torque torque[size(speed, 1)] "Torque of each row, rising at each speed"
    annotation (Dialog(group = "Rows"));
  parameter Units.Fraction efficiency[size(speed, 1)] "Efficiency of motor and inverter there"
    annotation (Dialog(group = "Rows"));
  annotation (
    Documentation(info = "<html>
<p>Each row is one point. Negative torques are those of regeneration; without any, it has the efficiency of driving.</p>
</html>"));
end EfficiencyMap;
