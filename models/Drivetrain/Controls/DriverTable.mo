within Drivetrain.Controls;
record DriverTable "A driver's actions over time"
  extends Icons.Table;
  parameter Units.Time time[:] "Times, rising; repeat one for a step"
    annotation (Dialog(group = "Rows"));
  parameter Units.Fraction throttle[:] "Throttle"
    annotation (Dialog(group = "Rows"));
  parameter Units.Fraction clutchPedal[:] "Clutch pedal: 0 engaged, 1 released"
    annotation (Dialog(group = "Rows"));
  parameter Units.Fraction brake[:] "Brake"
    annotation (Dialog(group = "Rows"));
  parameter Integer gear[:](each min = -1) "Gear: 1 and up, 0 for neutral, -1 for reverse"
    annotation (Dialog(group = "Rows"));
  annotation (
    Documentation(info = "<html>
<p>All five columns have the same length. <a href=\"modelica://Drivetrain.Controls.Table\">Table</a> follows it.</p>
</html>"));
end DriverTable;
