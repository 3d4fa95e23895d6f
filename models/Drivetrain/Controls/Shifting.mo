within Drivetrain.Controls;
model Shifting "Launches, and shifts up at an engine speed"
  extends Interfaces.PartialDriver(final usesBrake = false, gearCommand(start = 1, fixed = true));
  parameter Units.Fraction throttle = 1 "Throttle, except during a shift"
    annotation (Dialog(group = "Launch"));
  parameter Units.Time engageTime(min = 0) = 0.8 "Time over which the clutch engages at the launch"
    annotation (Dialog(group = "Launch"));
  parameter Units.AngularVelocity shiftSpeed(min = 1, max = 2500) = 280 "Engine speed at which to shift up"
    annotation (Dialog(group = "Shifts"));
  parameter Units.Time shiftTime(min = 0.001) = 0.2 "Least time with the clutch released and the throttle closed"
    annotation (Dialog(group = "Shifts"));
  parameter Units.Time reengageTime(min = 0.001) = 0.2 "Time over which the clutch engages after a shift"
    annotation (Dialog(group = "Shifts"));
protected
  discrete Units.Time shiftEnd(start = 0, fixed = true) "Earliest end of the last shift";
  discrete Units.Time engageStart(start = 0, fixed = true) "When the clutch last began to engage";
  Boolean shifting "The clutch is held released for a shift";
  Units.Time duration "Time that this engagement takes";
  Boolean engaged "The clutch pedal is fully up";
equation
  duration = if pre(gearCommand) == 1 then engageTime else reengageTime;
  engaged = not pre(shifting) and time >= pre(engageStart) + duration;
  // Both speeds count, so that an engine that flares against a slipping clutch starts no shift.
  when engaged and pre(engaged) and min(engineSpeed, gearboxSpeed) > shiftSpeed and pre(gearCommand) < topGear then
    gearCommand = pre(gearCommand) + 1;
    shiftEnd = time + shiftTime;
  end when;
  // An engine let in early would overpower the synchroniser for good.
  shifting = gearCommand <> pre(gearCommand) or pre(shifting) and not (time >= pre(shiftEnd) and inGear);
  when not shifting then
    engageStart = time;
  end when;
  throttleCommand = if shifting then 0 else throttle;
  clutchCommand = if shifting then 0 elseif engaged then 1 else (time - engageStart) / max(duration, 1e-12);
  brakeCommand = 0;
initial equation
  pre(engaged) = false;
  pre(shifting) = false;
  assert(topGear == 1 or shiftSpeed < topSpeed, getInstanceName() + ".shiftSpeed must be below "
    + String(topSpeed * 30 / Units.pi, format = ".0f") + " rev/min, where the engine stops pulling, or no shift would come.");
  annotation (
    Icon(graphics = {
      Text(extent = {{20, -55}, {95, -95}}, textString = "1-2-3", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A shift lasts for <code>shiftTime</code>, or until the gearbox's synchroniser has engaged the gear if that takes longer.
The driver never shifts down: use <a href=\"modelica://Drivetrain.Controls.Table\">Table</a> for that.
See <a href=\"modelica://Drivetrain.Examples.Acceleration\">Acceleration</a>.</p>
</html>"));
end Shifting;
