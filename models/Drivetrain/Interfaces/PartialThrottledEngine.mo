within Drivetrain.Interfaces;
partial model PartialThrottledEngine "Engine whose torque may lag behind its throttle"
  extends PartialEngine;
  parameter Units.Time throttleLag(min = 0) = 0 "Time constant with which the torque follows the throttle; 0 for none"
    annotation (Dialog(group = "Response"));
  parameter Boolean lagged = throttleLag > 0 "The torque lags"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
protected
  Units.Ratio opening "Throttle that the engine acts on, from 0 to 1";
initial equation
  if lagged then
    opening = max(0, min(1, throttle));
  end if;
equation
  if lagged then
    der(opening) = (max(0, min(1, throttle)) - opening) / throttleLag;
  else
    opening = max(0, min(1, throttle));
  end if;
  annotation (
    Documentation(info = "<html>
<p>Extend it as you would <a href=\"modelica://Drivetrain.Interfaces.PartialEngine\">PartialEngine</a>, and read <code>opening</code> in place of <code>throttle</code>.
The lag stands for the filling of the intake, or for a filter on the pedal. It starts settled, at the first throttle.
See <a href=\"modelica://Drivetrain.Examples.Clunk\">Clunk</a>.</p>
</html>"));
end PartialThrottledEngine;
