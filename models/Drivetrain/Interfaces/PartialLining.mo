within Drivetrain.Interfaces;
partial model PartialLining "Friction that may rise or fall with slip speed"
  extends PartialFriction(final slipSpeedScale = 1 + frictionSlope * min(slipDirection * slipSpeed, slopeRange));
  parameter Units.PerAngularVelocity frictionSlope(min = -10, max = 10) = 0 "Share by which kinetic friction grows per unit of slip speed; negative can judder"
    annotation (Dialog(tab = "Friction", group = "Slip speed"));
  parameter Units.AngularVelocity slopeRange(min = 0.001, max = 2500) = 100 "Slip speed above which the friction is level"
    annotation (Dialog(tab = "Friction", group = "Slip speed"));
initial equation
  assert(frictionSlope * slopeRange > -1, getInstanceName() + ".frictionSlope = " + String(frictionSlope) + " s/rad leaves no friction at slopeRange = "
    + String(slopeRange) + " rad/s. Make the slope gentler, or the range shorter.");
  annotation (
    Documentation(info = "<html>
<pre>kinetic limit = its value at no slip * (1 + frictionSlope * min(|slipSpeed|, slopeRange))</pre>
<p>To a vibration across it, a slipping lining is a damper of <code>frictionSlope</code> times its torque at no slip. With a negative slope it
feeds the vibration, and if it outweighs the driveline's own damping, a clutch judders or a differential's plates chatter.</p>
<p>Sticking and breaking away stay as they are. Where the friction has risen with slip speed, <code>staticLimit</code> is reported higher in the same proportion.
See <a href=\"modelica://Drivetrain.Examples.Judder\">Judder</a>.</p>
</html>"));
end PartialLining;
