within Drivetrain.Controls;
model LapTimer "Times one flying lap, and ends the run"
  extends Icons.Timer;
  parameter Units.Length length = 1000 "Length of a lap"
    annotation (Dialog(tab = "Car", group = "Track"));
  constant Units.Velocity leastSpeed = 0.3 "Speed along the line below which the car has stopped";
  input Units.Length distance = -1 "Distance along the line; negative before the start"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Length margin = 1 "Distance from the centre of mass to the nearer edge; negative beyond it"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity speed = 1 "Speed along the line"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Angle sideslip = 0 "Angle between where the car points and where it goes"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  discrete Units.Time startTime(start = 0, fixed = true) "When the car first crossed the line; 0 until then";
  discrete Units.Time lapTime(start = 0, fixed = true) "Time of the lap; 0 until it is complete";
  Boolean offTrack "The centre of mass is beyond an edge";
  Boolean spun "The car has turned sideways";
  Boolean stopped "The car no longer moves along the line";
  Boolean endsRun "True once the run should end";
protected
  constant Units.Time moment = 1e-6 "Delay of terminate after endsRun, because an FMU treats terminate as a failure";
  discrete Units.Time endTime(start = 0, fixed = true) "When endsRun became true";
initial equation
  assert(speed > leastSpeed, "A lap needs a rolling start. Raise body.startSpeed, which is the speed at which the run-up begins.");
  assert(margin >= 0, "The car would start off the track. Give the circuit more width, or lower line.smoothing.");
equation
  offTrack = margin < 0;
  spun = cos(sideslip) < 0.5;
  stopped = speed < leastSpeed;
  when distance > 0 then
    startTime = time;
  end when;
  when distance > length then
    lapTime = time - pre(startTime);
  end when;
  endsRun = lapTime > 0 or offTrack or spun or stopped;
  when endsRun then
    endTime = time;
  end when;
  when (if pre(endTime) > 0 then time - pre(endTime) else 0) > moment then
    terminate("The lap is over.");
  end when;
  annotation (
    Documentation(info = "<html>
<p>Both crossings of the line are located as events. A car gets no time if its centre of mass passes an edge of the track,
if its sideslip passes 60&deg;, or if it stops.</p>
</html>"));
end LapTimer;
