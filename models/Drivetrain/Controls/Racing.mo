within Drivetrain.Controls;
model Racing "Brakes to a plan, accelerates by feel, and shifts both ways"
  extends Interfaces.PartialDriver(final usesBrake = true);
  parameter Units.Ratio gripShare(min = 0.1, max = 1) = 0.97 "Share of each axle's grip that the driver uses"
    annotation (Dialog(group = "Driver"));
  parameter Units.Ratio brakingShare(min = 0.1, max = 1) = 1 "Share of that which the driver counts on when choosing where to brake"
    annotation (Dialog(group = "Driver"));
  parameter Units.Ratio allowedSpin(min = 0.1, max = 5) = 1 "Wheelspin that the driver allows, over the slip at which the tyre peaks"
    annotation (Dialog(group = "Driver"));
  parameter Units.Time throttleTime(min = 0.03, max = 1) = 0.06 "Time in which the driver opens the throttle; raise it if that excites the driveline"
    annotation (Dialog(group = "Driver"));
  parameter Units.AngularVelocity shiftSpeed(min = 1, max = 2500) = 0.95 * topSpeed "Engine speed at which to shift up"
    annotation (Dialog(group = "Shifts"));
  parameter Units.Time shiftTime(min = 0.001) = 0.2 "Least time with the clutch released"
    annotation (Dialog(group = "Shifts"));
  parameter Units.Time reengageTime(min = 0.001) = 0.2 "Time over which the clutch engages after a shift"
    annotation (Dialog(group = "Shifts"));
  parameter Units.Ratio ratios[topGear] = ones(topGear) "Input speed over output speed in each forward gear"
    annotation (Dialog(tab = "Car", group = "Car"));
  parameter Units.Curvature driveRatio = 13 "Angle that the gearbox's output turns per distance rolled"
    annotation (Dialog(tab = "Car", group = "Car"));
  parameter Units.Mass mass = 1400 "Mass of the car"
    annotation (Dialog(tab = "Car", group = "Car"));
  parameter Boolean driven[2] = {false, true} "Whether the front and the rear axle are driven"
    annotation (Dialog(tab = "Car", group = "Car"));
  input Units.Velocity speed = 10 "Speed of the car"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Acceleration acceleration = 0 "Its rate of change"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity plannedSpeed = 10 "Highest speed from which the car can still make the corners ahead"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Frequency plannedRise = 0 "Rise of that speed per metre"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio cornering = 0 "Side force that it takes to keep to the line or return to it, over the largest"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio gripLeft = 1 "Grip of the tyres now, over what the plan counts on"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Force peakForce[2] = {7000, 7000} "Largest forward force of the front and of the rear tyres"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio used[2] = {0, 0} "Share of each axle's grip in use"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio forward[2] = {0, 0} "Forward force of each axle over its largest"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio spin = 0 "Largest wheelspin, over the slip at the peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio locking = 0 "Largest braking slip of an axle, over that at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  GearChoice gearChoice(final topGear = topGear, final ratios = ratios, final startGear = startGear, final shiftsUnderPower = shiftsUnderPower,
    final shiftTime = shiftTime, final reengageTime = reengageTime, upSpeed = shiftSpeed, engineSpeed = engineSpeed, inGear = inGear,
    downSpeed = downShare * shiftSpeed * max(slowestPace, min(fastestPace, speed / plannedSpeed)),
    outputSpeed = driveRatio * max(groundSpeed, min(treadSpeed, (1 + spinSlip) * groundSpeed)),
    pedal = max(0, pedal) * Basics.smoothStep(1 + snapOnset - spin / allowedSpin)) "Works the gear lever and the clutch"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-20, -20}, {20, 20}})));
  Units.Velocity targetSpeed "The planned speed, for the grip that the tyres have now";
protected
  constant Units.Ratio downShare = 0.85 "Share of shiftSpeed at which a downshift leaves the engine";
  constant Units.Ratio slowestPace = 0.8 "Share of the planned speed below which the car's own speed decides a downshift";
  constant Units.Ratio fastestPace = 1.05 "Share of it above which it does too, so that the engine is never over-revved";
  constant Units.Ratio spinSlip = 0.1 "Wheelspin beyond which it does not count towards an upshift";
  constant Units.Ratio snapOnset = 1.2 "Spin, over allowedSpin, at which the driver begins to snap the throttle shut";
  constant Units.Ratio light = 0.1 "Pedal travel and share of the grip that are too small to judge the pedal by";
  constant Units.Time footTime = 0.06 "Time in which the pedals follow the driver's wish";
  constant Units.Time feelTime = 0.4 "Time in which the driver feels a change of balance";
  constant Units.Time speedTime = 0.2 "Time in which the driver closes a gap to targetSpeed";
  constant Units.Ratio cornerGain = 4 "Acceleration allowed, over the grip, per unit of spare grip";
  constant Units.Ratio leastBraking = 0.2 "Deceleration, over the grip, with which the driver slows a car that corners too hard";
  constant Units.Ratio slipGain = 0.5 "Force given up, over the grip, per unit of slip too much";
  constant Units.Ratio rounding = 0.02 "Rounds the root of the spare grip, whose slope is infinite at zero";
  constant Units.Ratio resting = 1e-7 "Keeps the pads touching, which saves their events";
  Units.Ratio pedal(start = 0, fixed = true) "Throttle if positive, and brake if negative";
  Units.Ratio travel "How far the driver wants to move the pedal";
  Units.Acceleration grip "Largest forward force of all tyres, over the mass";
  Units.Ratio imbalance[2](each start = 0, each fixed = true) "Grip that each axle uses to corner, squared, beyond what a point mass would";
  Units.Ratio spare[2] "What cornering leaves of each axle's friction circle, squared";
  // Each of the next six is a change of forward force, over the largest.
  Units.Ratio forPlan "Change that would keep to the plan";
  Units.Ratio forCorner "Change that the axle which corners hardest allows";
  Units.Ratio forTraction "Change that the driven tyres allow";
  Units.Ratio forSpin "Change that the fastest-spinning wheel allows";
  Units.Ratio forLocking "Change that an axle near locking needs";
  Units.Ratio change "Change that the driver makes";
initial equation
  assert(topGear == 1 or shiftSpeed < topSpeed, getInstanceName() + ".shiftSpeed must be below "
    + String(topSpeed * 30 / Units.pi, format = ".0f") + " rev/min, where the engine stops pulling, or no shift would come.");
equation
  grip = sum(peakForce) / mass;
  targetSpeed = plannedSpeed * sqrt(gripLeft);
  // What the line asks for is seen at once. What the car makes of it is felt slowly, or pedal and steering would chase each other.
  der(imbalance) = (used .^ 2 - forward .^ 2 - fill(min(1, cornering ^ 2), 2) - imbalance) / feelTime;
  spare = fill(gripShare ^ 2 - cornering ^ 2, 2) - imbalance;
  forPlan = (plannedRise * sqrt(gripLeft) * speed + (targetSpeed - speed) / speedTime - acceleration) / grip;
  forCorner = max(-leastBraking, cornerGain * min(spare)) - acceleration / grip;
  forTraction = min(if driven[axle] then (max(0, spare[axle]) / sqrt(abs(spare[axle]) + rounding) - forward[axle]) * peakForce[axle] / sum(peakForce) else 2 for axle in 1:2);
  // Below half their limits, spin and locking get out of the way.
  forSpin = slipGain * (allowedSpin - spin) + max(0, 1 - 2 * spin / allowedSpin);
  forLocking = slipGain * (locking - 1) - 2 * max(0, 1 - 2 * locking);
  change = max(min({forPlan, forCorner, forTraction, forSpin}), forLocking);

  // The force so far tells how far the pedal must move. The foot waits during a shift, when the engine gives no force.
  travel = max(-1, min(gearChoice.engagement + (1 - gearChoice.engagement) * max(0, pedal),
    pedal + change * sqrt((pedal ^ 2 + light ^ 2) / ((forward * peakForce / sum(peakForce)) ^ 2 + light ^ 2)))) - pedal;
  der(pedal) = travel / (footTime + (throttleTime - footTime) * Basics.smoothStep(1 + pedal / light) * Basics.smoothStep(1 + travel / (3 * light)));
  throttleCommand = gearChoice.throttle;
  clutchCommand = gearChoice.engagement;
  gearCommand = gearChoice.gear;
  brakeCommand = max(resting, -pedal);
  annotation (
    Documentation(info = "<html>
<p>The driver presses on until the first of four limits is reached.</p>
<ul>
<li>The speed reaches the plan, which says where to brake.</li>
<li>Cornering alone uses <code>gripShare</code> of either axle's grip. A car that understeers or oversteers therefore corners more slowly.</li>
<li>Cornering and driving together use that share of a driven axle's grip.</li>
<li>One wheel spins by <code>allowedSpin</code>, as the inner wheel does behind an open differential.</li>
</ul>
<p>The brake is eased when an axle begins to lock. Downshifts follow the planned speed, so that a small change to the car
does not add or remove one, which would make a step in the lap time.</p>
</html>"));
end Racing;
