within Drivetrain.Controls;
record Cycle "Speed against time"
  extends Icons.Table;
  parameter Units.Time time[:](each min = 0) "Times, rising"
    annotation (Dialog(group = "Rows"));
  parameter Units.Velocity speed[:](each min = 0, each max = 150) "Speed at each time"
    annotation (Dialog(group = "Rows"));
  annotation (
    Documentation(info = "<html>
<p>The speed passes in a straight line from each row to the next.</p>
</html>"));
end Cycle;
