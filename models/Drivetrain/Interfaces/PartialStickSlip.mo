within Drivetrain.Interfaces;
partial model PartialStickSlip "Decides when friction sticks, slips and comes apart"
  extends PartialLock;
  Boolean free "True while the faces are apart and carry nothing";
  Units.AngularVelocity slipSpeed "Speed of one face over the other";
  Units.Torque frictionTorque "Torque carried, from the first face to the second";
protected
  // The part with friction gives slipSpeed and the next three variables.
  Units.Torque capacity "Torque that the static and kinetic scales turn into the limits";
  Real touch "Positive while the faces touch";
  Boolean settled "False while the part's own switches still change within an event";
  parameter Units.Ratio staticScale = 1 "Static limit over capacity";
  parameter Boolean oneWay = false "Carry no negative torque";
  parameter Integer turn = BreakawayOrder.clutch "Its place among elements that are overloaded at one instant";

  // The law of friction reads these two.
  Boolean holding "True if it was stuck after the last event iteration";
  Integer slipDirection "1 or -1 if it was slipping after the last event iteration, else 0";

  type Mode = enumeration(Free "Apart", Stuck "Held", Forward "Slipping forwards", Backward "Slipping backwards") "State of the contact";
  constant Units.AngularVelocity speedBand = 1e-8 "How far past zero it sticks, so that rounding cannot switch it";
  constant Units.Torque torqueBand = 1e-7 "How far past the limit it breaks away, for the same reason";
  final parameter Units.Ratio backwardScale = if oneWay then 0 else 1 "Backward limit over forward limit";
  Mode mode(start = Mode.Free, fixed = true) "State of the contact";
  Boolean pressed "True while the faces touch";
  Boolean landsForward "The faces have just met, moving forwards";
  Boolean landsBackward "The faces have just met, moving backwards";
  discrete Units.AngularVelocity entrySpeed(start = 0, fixed = true) "Slip speed when the present slip began, or got under way";
  Boolean underWay "A slip that began well on the wrong side of zero has reached the right side";
  Boolean stopped "The slip has passed through zero";
  Boolean pushedForward "The held torque is above the static limit";
  Boolean pushedBackward "The held torque is below the negative static limit";
  Boolean overloaded "A second threshold, in case rounding hid the crossing of the first";
  Integer waited(start = 0, fixed = true) "Event iterations spent over the limit";
equation
  mode =
    if not pressed then Mode.Free
    elseif pre(mode) == Mode.Free then (if landsForward then Mode.Forward elseif landsBackward then Mode.Backward else Mode.Stuck)
    elseif holding then (if waited <= turn then Mode.Stuck elseif pushedForward then Mode.Forward else Mode.Backward)
    elseif stopped then Mode.Stuck
    else pre(mode);
  stuck = mode == Mode.Stuck;
  free = mode == Mode.Free or oneWay and mode == Mode.Backward;
  holding = pre(mode) == Mode.Stuck;
  slipDirection = if pre(mode) == Mode.Forward then 1 elseif pre(mode) == Mode.Backward then -1 else 0;

  // Meeting. Magnified, because the compiler gives each relation hysteresis, and exactly zero must still count as apart.
  pressed = tanh(1e12 * touch) > 0.5;
  landsForward = (if pressed and pre(mode) == Mode.Free then slipSpeed else 0) > speedBand;
  landsBackward = (if pressed and pre(mode) == Mode.Free then slipSpeed else 0) < -speedBand;

  // Sticking. A slip that begins a hair on the wrong side of zero must not count as stopped, so it may go one band further.
  // Those bands would add up over rapid stick and slip, so after five of them the slip that gets under way starts afresh.
  stopped = slipDirection * slipSpeed < min(0, slipDirection * pre(entrySpeed)) - speedBand;
  underWay = min(slipDirection * slipSpeed, -slipDirection * pre(entrySpeed)) > 5 * speedBand;
  when {mode == Mode.Forward, mode == Mode.Backward, underWay} then
    entrySpeed = slipSpeed;
  end when;

  // Breaking away. These read capacity, not staticLimit: an FMU's event indicators see only what some derivative needs.
  pushedForward = (if holding then frictionTorque - staticScale * capacity else -torqueBand) > torqueBand;
  pushedBackward = (if holding then -frictionTorque - backwardScale * staticScale * capacity else -torqueBand) > torqueBand;
  overloaded = (if holding then max(frictionTorque - (1 + 3e-7) * staticScale * capacity,
    -frictionTorque - (1 + 3e-7) * backwardScale * staticScale * capacity) else -torqueBand) > 3 * torqueBand;
  waited = if holding and settled and (pushedForward or pushedBackward or overloaded) then pre(waited) + 1 else 0;
  annotation (
    Documentation(info = "<html>
<p>The switching of <a href=\"modelica://Drivetrain.Interfaces.PartialFriction\">PartialFriction</a>, which has the law. Extend that, and not this.</p>
<p>The law reads only the mode of the previous event iteration, through <code>holding</code> and <code>slipDirection</code>. So in each iteration
the torques of all friction elements are the solution of one linear system.</p>
<p>Elements that pass their limits at the same instant break away in the order of
<a href=\"modelica://Drivetrain.Interfaces.BreakawayOrder\">BreakawayOrder</a>.</p>
</html>"));
end PartialStickSlip;
