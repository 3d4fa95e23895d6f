within Drivetrain.Controls;
model ThrottleStep "Stays in one gear with the clutch engaged, and moves the throttle once"
  extends Interfaces.PartialDriver(final usesBrake = false);
  parameter Units.Fraction startThrottle = 0 "Throttle before the step"
    annotation (Dialog(group = "Step"));
  parameter Units.Fraction throttle = 0.5 "Throttle after it"
    annotation (Dialog(group = "Step"));
  parameter Units.Time startTime(min = 0) = 1 "When the throttle moves"
    annotation (Dialog(group = "Step"));
  parameter Units.Time riseTime(min = 0) = 0 "Time that the move takes"
    annotation (Dialog(group = "Step"));
  parameter Integer gear(min = -1) = 1 "Gear; -1 for reverse"
    annotation (Dialog(group = "Step"));
equation
  throttleCommand = startThrottle + (throttle - startThrottle)
    * (if time < startTime then 0 elseif time < startTime + riseTime then (time - startTime) / max(riseTime, 1e-12) else 1);
  clutchCommand = 1;
  brakeCommand = 0;
  gearCommand = gear;
  annotation (
    Icon(graphics = {
      Line(points = {{45, -90}, {65, -90}, {65, -58}, {92, -58}}, color = {60, 64, 72}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>A tip-in, or a tip-out if the throttle falls. Use it in a car that starts in gear. See <a href=\"modelica://Drivetrain.Examples.Clunk\">Clunk</a>.</p>
</html>"));
end ThrottleStep;
