within Drivetrain.Controls;
model Racing "Brakes to a plan, accelerates by feel, and shifts both ways"
  extends Interfaces.PartialDriver(final usesBrake = true);
  parameter Units.Ratio gripShare(min = 0.1, max = 1) = 0.95 "Share of each axle's grip that the driver uses"
    annotation (Dialog(group = "Driver"));
  parameter Units.Ratio brakingShare(min = 0.1, max = 1) = 0.95 "Share of that which the driver counts on when choosing where to brake"
    annotation (Dialog(group = "Driver"));
  parameter Units.Ratio allowedSpin(min = 0.1, max = 5) = 1 "Slip that the driver allows any wheel, over the slip at its peak"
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
  input Units.Ratio gripLeft = 1 "Grip of the tyres now, over what the plan counts on"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Force peakForce[2] = {7000, 7000} "Largest forward force of the front and of the rear tyres"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio used[2] = {0, 0} "Share of each axle's grip in use"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio forward[2] = {0, 0} "Forward force of each axle over its largest"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio spin = 0 "Largest forward slip of any wheel, over that at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio locking = 0 "Largest braking slip of an axle, over that at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  GearChoice gearChoice(final topGear = topGear, final ratios = ratios, final startGear = startGear, final shiftsUnderPower = shiftsUnderPower,
    final shiftTime = shiftTime, final reengageTime = reengageTime, upSpeed = shiftSpeed, engineSpeed = engineSpeed, inGear = inGear,
    downSpeed = downShare * shiftSpeed * max(0.8, min(1.05, speed / plannedSpeed)),
    outputSpeed = driveRatio * max(groundSpeed, min(treadSpeed, 1.1 * groundSpeed)),
    pedal = max(0, pedal) * Basics.smoothStep(2.2 - spin / allowedSpin)) "Works the gear lever and the clutch"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-20, -20}, {20, 20}})));
  Units.Velocity targetSpeed "The planned speed, for the grip that the tyres have now";
protected
  constant Units.Ratio downShare = 0.85 "Share of shiftSpeed at which a downshift leaves the engine";
  parameter Units.Time footTime = 0.08 "Time in which the pedals follow the driver's wish";
  parameter Units.Time speedTime = 0.3 "Time in which the driver closes a gap to targetSpeed";
  parameter Units.Ratio cornerGain = 3 "Acceleration allowed, over the grip, per unit of spare grip";
  parameter Units.Ratio leastBraking = 0.2 "Deceleration, over the grip, with which the driver slows a car that corners too hard";
  parameter Units.Ratio slipGain = 0.3 "Force given up, over the grip, per unit of slip too much";
  parameter Units.Ratio rounding = 0.02 "Rounds the root of the spare grip, whose slope is infinite at zero";
  constant Units.Ratio resting = 1e-7 "Keeps the pads touching, which saves their events";
  Units.Ratio pedal(start = 0, fixed = true) "Throttle if positive, and brake if negative";
  Units.Acceleration grip "Largest forward force of all tyres, over the mass";
  Units.Ratio spare[2] "What cornering leaves of each axle's friction circle, squared";
  // Each of the next four is a change of forward force, over the largest.
  Units.Ratio forPlan "Change that would keep to the plan";
  Units.Ratio forCorner "Change that the axle which corners hardest allows";
  Units.Ratio forTraction "Change that the driven tyres allow";
  Units.Ratio change "Change that the driver makes";
initial equation
  assert(topGear == 1 or shiftSpeed < topSpeed, getInstanceName() + ".shiftSpeed must be below "
    + String(topSpeed * 30 / Units.pi, format = ".0f") + " rev/min, where the engine stops pulling, or no shift would come.");
equation
  grip = sum(peakForce) / mass;
  targetSpeed = plannedSpeed * sqrt(gripLeft);
  spare = fill(gripShare ^ 2, 2) - used .^ 2 + forward .^ 2;
  forPlan = (plannedRise * sqrt(gripLeft) * speed + (targetSpeed - speed) / speedTime - acceleration) / grip;
  forCorner = max(-leastBraking, cornerGain * min(spare)) - acceleration / grip;
  forTraction = min(slipGain * (allowedSpin - spin) + max(0, 1 - 2 * spin / allowedSpin),
    min((max(0, spare[axle]) / sqrt(abs(spare[axle]) + rounding) - forward[axle]) * peakForce[axle] / sum(peakForce) + (if driven[axle] then 0 else 2) for axle in 1:2));
  change = max(min({forPlan, forCorner, forTraction}), slipGain * (locking - 1) - 2 * max(0, 1 - 2 * locking));

  // The force so far tells how far the pedal must move. The foot waits during a shift, when the engine gives no force.
  der(pedal) = (max(-1, min(gearChoice.engagement + (1 - gearChoice.engagement) * max(0, pedal),
    pedal + change * sqrt((pedal ^ 2 + 0.01) / ((forward * peakForce / sum(peakForce)) ^ 2 + 0.01)))) - pedal) / footTime;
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
