within Drivetrain.Controls;
model Launch "Holds the throttle and lets the clutch in"
  extends Interfaces.PartialDriver(final usesBrake = false);
  parameter Units.Fraction throttle = 1 "Throttle"
    annotation (Dialog(group = "Launch"));
  parameter Units.Time engageTime(min = 0) = 0.8 "Time over which the clutch engages"
    annotation (Dialog(group = "Launch"));
  parameter Units.Time startTime(min = 0) = 0 "When the launch begins"
    annotation (Dialog(group = "Launch"));
  parameter Integer gear(min = -1) = 1 "Gear; -1 for reverse"
    annotation (Dialog(group = "Launch"));
equation
  throttleCommand = if time < startTime then 0 else throttle;
  clutchCommand = if time < startTime then 0 elseif time < startTime + engageTime then (time - startTime) / max(engageTime, 1e-12) else 1;
  brakeCommand = 0;
  gearCommand = gear;
  annotation (
    Documentation(info = "<html>
<p>Until <code>startTime</code>, the throttle is closed and the clutch released. Then the throttle steps, and the engagement rises in a straight line.</p>
</html>"));
end Launch;
