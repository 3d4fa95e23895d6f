within Drivetrain.Interfaces;
partial model PartialFrictionDifferential "Differential with friction whose limit grows with the carrier torque"
  extends PartialDifferential;
  extends PartialLining(final staticScale = staticRatio, final turn = BreakawayOrder.differential, slopeRange = 20);
  extends PartialLoss;
  parameter Units.Ratio staticRatio(min = 1, max = 3) = 1 "Static limit over kinetic limit"
    annotation (Dialog(tab = "Friction", group = "Response"));
  parameter Units.Torque blendZone(min = 0) = 0 "Width of carrier torque over which locking passes from coast to power"
    annotation (Dialog(tab = "Friction", group = "Response"));
  parameter Units.Time responseTime(min = 0) = 0 "Time constant of a lag on the limit; 0 for none"
    annotation (Dialog(tab = "Friction", group = "Response"));
  parameter Units.Fraction damage = 0 "0 when new, 1 when worn out"
    annotation (Dialog(tab = "Friction", group = "Damage"));
  parameter Units.Fraction damageLockingLoss = 0.7 "Share of the locking factor lost at full damage"
    annotation (Dialog(tab = "Friction", group = "Damage"));
  parameter Units.Fraction damagePreloadLoss = 0.5 "Share of the preload lost at full damage"
    annotation (Dialog(tab = "Friction", group = "Damage"));
  parameter Boolean blended = blendZone > 0 "There is a blend zone"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  parameter Boolean lagged = responseTime > 0 "The limit lags"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
protected
  Units.Torque preload "Limit at zero carrier torque, when new";
  parameter Units.Ratio powerFactor "Locking factor under power, when new";
  parameter Units.Ratio coastFactor = powerFactor "Locking factor on coast, when new";
  parameter Boolean direct = true "The friction acts directly between the two sides"
    annotation (Evaluate = true);
  constant Units.Time blendTime = 1e-5 "A lag too short to see, which keeps the torques linear and so always solvable";
  Basics.TorqueSign carrierLoad(torque = carrierTorque) "Tells power from coast"
    annotation (Placement(transformation(origin = {-60, 60}, extent = {{-10, -10}, {10, 10}})));
  Units.Ratio powerShare "0 on coast, 1 under power";
  Units.Ratio factor "Locking factor now";
  Units.Ratio roomForLocking "Largest limit per unit of carrier torque that leaves neither side less than nothing";
  Units.Ratio loadShare "Limit per unit of carrier torque";
  Units.Torque wornPreload "Limit at zero carrier torque";
  Units.Torque target "Limit before any lag";
initial equation
  if blended then
    powerShare = 0.5;
  end if;
  if lagged then
    capacity = wornPreload;
  end if;
equation
  target = wornPreload + loadShare * carrierLoad.magnitude;
  wornPreload = preload * (1 - damagePreloadLoss * damage);
  factor = (coastFactor + (powerFactor - coastFactor) * powerShare) * (1 - damageLockingLoss * damage);
  loadShare = if direct then min(factor * min(gearSplit, 1 - gearSplit), roomForLocking) else factor;
  roomForLocking = min(steeredSplit, 1 - steeredSplit) / max(1, slipSpeedScale);
  lockLimit = kineticLimit;

  // How the limit follows the carrier torque: at once, or through a blend zone and a lag.
  if blended then
    der(powerShare) = (Basics.smoothStep(carrierTorque / blendZone + 0.5) - powerShare) / blendTime;
  else
    powerShare = (1 + carrierLoad.direction) / 2;
  end if;
  if lagged then
    der(capacity) = (target - capacity) / responseTime;
  else
    capacity = target;
  end if;
  settled = carrierLoad.settled;
  annotation (
    Documentation(info = "<html>
<p>With f for the locking factor and b for <code>nominalSplit</code>, the kinetic limit is</p>
<pre>preload + f min(b, 1 - b) |carrierTorque|</pre>
<p>At an even split, f is the usual locking percentage, and the torque bias ratio is (1 + f)/(1 - f). At an uneven split, the
smaller share stands in place of one half, because the equations could otherwise lose their solution. For the same reason,
steering, and friction that rises with slip speed, leave the second term only as much room as keeps each side's share between none and all.</p>
<p>f has its power value when the carrier torque is positive, and its coast value otherwise. So a car that drives backwards
is on the coast side, as in a real ramp differential. A lagged limit starts at the preload.</p>
</html>"));
end PartialFrictionDifferential;
