within Drivetrain.Interfaces;
partial model PartialFriction "Coulomb friction that truly sticks"
  extends PartialLock;
  Boolean free "True while the faces are apart and carry nothing";
  Units.AngularVelocity slipSpeed "Speed of one face over the other";
  Units.Torque frictionTorque "Torque carried, from the first face to the second";
  Units.Torque kineticLimit "Torque carried while slipping";
  Units.Torque staticLimit "Largest torque that it holds while stuck";
protected
  // The part that extends this gives slipSpeed and the next four variables.
  Units.AngularAcceleration slipAcceleration "Rate of change of slipSpeed";
  Units.Torque capacity "Torque that the scales below turn into the limits";
  Real touch "Positive while the faces touch";
  Boolean settled "False while the part's own switches still change within an event";
  parameter Units.Ratio kineticScale = 1 "Kinetic limit over capacity";
  parameter Units.Ratio staticScale = 1 "Static limit over capacity";
  parameter Boolean oneWay = false "Carry no negative torque";
  parameter Integer turn = 1 "Event iterations to wait before breaking away; in the first, other parts settle";

  type Mode = enumeration(Free "Apart", Stuck "Held", Forward "Slipping forwards", Backward "Slipping backwards") "State of the contact";
  constant Units.AngularVelocity speedBand = 1e-8 "How far past zero it sticks, so that rounding cannot switch it";
  constant Units.Torque torqueBand = 1e-7 "How far past the limit it breaks away, for the same reason";
  constant Real sharing(unit = "1/(kg.m2)") = 1e-10 "Shares torque evenly among elements that hold the same motion";
  constant Units.Time recoveryTime = 1 "Time in which a stuck element's rounding error decays";
  constant Units.Inertia unitInertia = 1 "Gives the unknown one unit in all modes";
  final parameter Units.Ratio backwardScale = if oneWay then 0 else 1 "Backward limit over forward limit";
  Units.Power frictionPower "Power that becomes heat, for the part's ledger";
  Mode mode(start = Mode.Free, fixed = true) "State of the contact";
  Boolean pressed "True while the faces touch";
  Boolean holding "True if it was stuck after the last event iteration";
  Integer slipDirection "1 or -1 if it was slipping after the last event iteration, else 0";
  Units.Torque unknown "The torque while stuck, and otherwise the slip acceleration";
  discrete Units.AngularVelocity entrySpeed(start = 0, fixed = true) "Slip speed when the present slip began";
  Boolean landsForward "The faces have just met, moving forwards";
  Boolean landsBackward "The faces have just met, moving backwards";
  Boolean stopped "The slip has passed through zero";
  Boolean pushedForward "The held torque is above the static limit";
  Boolean pushedBackward "The held torque is below the negative static limit";
  Boolean overloaded "A second threshold, in case rounding hid the crossing of the first";
  Integer waited(start = 0, fixed = true) "Event iterations spent over the limit";
equation
  kineticLimit = kineticScale * capacity;
  staticLimit = staticScale * capacity;
  stuck = mode == Mode.Stuck;
  free = mode == Mode.Free or oneWay and mode == Mode.Backward;

  // The law. It branches only on the previous mode, so the torques are the solution of a linear system.
  holding = pre(mode) == Mode.Stuck;
  slipDirection = if pre(mode) == Mode.Forward then 1 elseif pre(mode) == Mode.Backward then -1 else 0;
  frictionTorque = if holding then unknown else (if slipDirection < 0 then -backwardScale else slipDirection) * kineticLimit;
  slipAcceleration = if holding then sharing * unknown - slipSpeed / recoveryTime else unknown / unitInertia;
  // It sticks a hair past zero, and a slip that small must not count as cooling.
  frictionPower = if noEvent(abs(slipSpeed) < 100 * speedBand) then max(0, frictionTorque * slipSpeed) else frictionTorque * slipSpeed;

  // The switches. They read capacity, not staticLimit: an FMU's event indicators see only what some derivative needs.
  // Magnified, because the compiler gives each relation hysteresis, and exactly zero must still count as apart.
  pressed = tanh(1e12 * touch) > 0.5;
  landsForward = (if pressed and pre(mode) == Mode.Free then slipSpeed else 0) > speedBand;
  landsBackward = (if pressed and pre(mode) == Mode.Free then slipSpeed else 0) < -speedBand;
  stopped = slipDirection * slipSpeed < min(0, slipDirection * pre(entrySpeed)) - speedBand;
  pushedForward = (if holding then frictionTorque - staticScale * capacity else -torqueBand) > torqueBand;
  pushedBackward = (if holding then -frictionTorque - backwardScale * staticScale * capacity else -torqueBand) > torqueBand;
  overloaded = (if holding then max(frictionTorque - (1 + 3e-7) * staticScale * capacity,
    -frictionTorque - (1 + 3e-7) * backwardScale * staticScale * capacity) else -torqueBand) > 3 * torqueBand;
  waited = if holding and settled and (pushedForward or pushedBackward or overloaded) then pre(waited) + 1 else 0;
  mode =
    if not pressed then Mode.Free
    elseif pre(mode) == Mode.Free then (if landsForward then Mode.Forward elseif landsBackward then Mode.Backward else Mode.Stuck)
    elseif holding then (if waited <= turn then Mode.Stuck elseif pushedForward then Mode.Forward else Mode.Backward)
    elseif stopped then Mode.Stuck
    else pre(mode);
  when {mode == Mode.Forward, mode == Mode.Backward} then
    entrySpeed = slipSpeed;
  end when;
  annotation (
    Documentation(info = "<html>
<p>The one friction element of the library.</p>
<ul>
<li><strong>Slipping,</strong> it carries its whole kinetic limit, from the faster side to the slower.</li>
<li><strong>Stuck,</strong> its slip speed is zero, and it carries whatever torque keeps it so.</li>
<li>It sticks when the slip speed reaches zero and that torque is within the static limit. It breaks away when the torque passes the limit.</li>
</ul>
<p>Where several stuck elements hold the same motion, as a differential and both brakes do, mechanics does not fix their
torques. They then take the split with the least sum of squares. The term that does this lets a stuck element creep by
1e-10 rad/s for each newton metre that it holds.</p>
<p>Elements that pass their limits at the same instant break away in turn, since one that lets go may relieve the others:
clutches first, then differentials, then brakes.</p>
<p><a href=\"modelica://Drivetrain.Validation.ClutchBench\">ClutchBench</a>, <a href=\"modelica://Drivetrain.Validation.ClutchLockup\">ClutchLockup</a> and <a href=\"modelica://Drivetrain.Validation.CoupledClutches\">CoupledClutches</a> validate it.</p>
</html>"));
end PartialFriction;
