within Drivetrain.Interfaces;
partial model PartialFriction "Coulomb friction that truly sticks"
  extends PartialStickSlip;
  Units.Torque kineticLimit "Torque carried while slipping";
  Units.Torque staticLimit "Largest torque that it holds while stuck";
protected
  // The part that extends this gives slipSpeed, slipAcceleration, capacity, touch and settled.
  Units.AngularAcceleration slipAcceleration "Rate of change of slipSpeed";
  parameter Units.Ratio kineticScale = 1 "Kinetic limit over capacity";
  Units.Ratio slipSpeedScale = 1 "Kinetic friction at this slip speed, over that at none";
  Units.Power frictionPower "Power that becomes heat, for the part's ledger";
  Units.Torque unknown "The torque while stuck, and otherwise the slip acceleration";
  constant Real sharing(unit = "1/(kg.m2)") = 1e-10 "Shares torque evenly among elements that hold the same motion";
  constant Units.Time recoveryTime = 1 "Time in which a stuck element's rounding error decays";
  constant Units.Inertia unitInertia = 1 "Gives the unknown one unit in all modes";
equation
  kineticLimit = kineticScale * capacity * slipSpeedScale;
  staticLimit = staticScale * capacity * max(1, slipSpeedScale);

  // Stuck, the slip stays at zero and the torque is unknown. Otherwise the torque is known, and the slip follows.
  frictionTorque = if holding then unknown else (if slipDirection < 0 then -backwardScale else slipDirection) * kineticLimit;
  slipAcceleration = if holding then sharing * unknown - slipSpeed / recoveryTime else unknown / unitInertia;

  // It sticks a hair past zero, and a slip that small must not count as cooling.
  frictionPower = if noEvent(abs(slipSpeed) < 100 * speedBand) then max(0, frictionTorque * slipSpeed) else frictionTorque * slipSpeed;
  annotation (
    Documentation(info = "<html>
<p>The one friction element of the library.</p>
<ul>
<li><strong>Slipping,</strong> it carries its whole kinetic limit, from the faster side to the slower.</li>
<li><strong>Stuck,</strong> its slip speed is zero, and it carries whatever torque keeps it so.</li>
<li>It sticks when the slip speed reaches zero and that torque is within the static limit. It breaks away when the torque passes the limit.
<a href=\"modelica://Drivetrain.Interfaces.PartialStickSlip\">PartialStickSlip</a> does this switching.</li>
</ul>
<p>Where several stuck elements hold the same motion, as a differential and both brakes do, mechanics does not fix their
torques. They then take the split with the least sum of squares. The term that does this lets a stuck element creep by
1e-10 rad/s for each newton metre that it holds.</p>
<p>For friction that changes with slip speed, extend <a href=\"modelica://Drivetrain.Interfaces.PartialLining\">PartialLining</a>.
<a href=\"modelica://Drivetrain.Validation.ClutchBench\">ClutchBench</a>, <a href=\"modelica://Drivetrain.Validation.ClutchLockup\">ClutchLockup</a> and <a href=\"modelica://Drivetrain.Validation.CoupledClutches\">CoupledClutches</a> validate the element.</p>
</html>"));
end PartialFriction;
