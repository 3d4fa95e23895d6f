within Drivetrain.Interfaces;
partial model PartialWheel "Driven wheel with its tyre"
  extends Icons.Wheel;
  extends PartialLoss;
  parameter Units.Length radius(min = 0.01, max = 3) = 0.3 "Rolling radius"
    annotation (Dialog(group = "Wheel"));
  parameter Units.Inertia inertia(min = 0.0001) = 1.2 "Inertia of wheel and tyre"
    annotation (Dialog(group = "Wheel"));
  parameter Units.Ratio grip(min = 0, max = 5) = 1 "The road's scale on the friction curve: 1 when dry, 0.1 on ice"
    annotation (Dialog(group = "Tyre"));
  parameter Units.Ratio frictionScale(min = 0.1, max = 3) = 1 "The tyre's own scale on the friction curve, such as 1.5 for a slick"
    annotation (Dialog(group = "Tyre"));
  parameter Wheels.RoadGrip roadGrip(distance = {0}, factor = {1}) "Further scale on grip along this wheel's path"
    annotation (Dialog(group = "Tyre"));
  parameter Boolean frictionCircle = false "Cornering uses up grip"
    annotation (Evaluate = true, Dialog(group = "Tyre"));
  parameter Units.Length relaxationLength(min = 0, max = 5) = 0 "Rolling distance in which the force builds up; 0 for none"
    annotation (Dialog(tab = "Low speed", group = "Relaxation"));
  parameter Units.Damping lowSpeedDamping(min = 0) = 15000 "Damping of the tyre's deflection at rest"
    annotation (Dialog(tab = "Low speed", group = "Relaxation", enable = relaxed));
  parameter Units.Velocity dampingSpeed(min = 0.001) = 1 "Speed at which that damping has faded out"
    annotation (Dialog(tab = "Low speed", group = "Relaxation", enable = relaxed));
  parameter Units.Velocity lowSpeed(min = 0.001) = 0.1 "Floor on the speed that slip is measured against"
    annotation (Dialog(tab = "Low speed", group = "Without relaxation", enable = not relaxed));
  parameter Boolean relaxed = relaxationLength > 0 "The tyre has a deflection state"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  Flange hub "Hub"
    annotation (Placement(transformation(origin = {-100, 0}, extent = {{-10, -10}, {10, 10}})));
  Contact contact "Where the tyre's force reaches the body"
    annotation (Placement(transformation(origin = {100, 30}, extent = {{-10, -10}, {10, 10}})));
  LoadInput support "Load from the body"
    annotation (Placement(transformation(origin = {100, -30}, extent = {{-10, -10}, {10, 10}})));
  Units.AngularVelocity speed "Speed of rotation";
  Units.Velocity groundSpeed "Speed of the wheel over the road";
  Units.Velocity slidingSpeed "Speed of the tread less groundSpeed";
  Units.Ratio slip "Slip that the friction curve sees";
  Units.Force load "Force that presses the tyre on the road";
  Units.Force force "Forward force of the road on the tyre";
  Units.Force peakForce "Largest forward force that the tyre can give now";
  Units.Energy storedEnergy "Kinetic and elastic energy";
protected
  // The tyre that extends this gives the next two.
  Units.Ratio friction "Force over load at this slip, for a grip of 1";
  parameter Units.Ratio peakFriction "Peak of that curve";
  Basics.Lookup road(final points = roadGrip.distance, final values = roadGrip.factor, u = contact.s) "Grip factor under the wheel"
    annotation (Placement(transformation(origin = {0, 60}, extent = {{-10, -10}, {10, 10}})));
  Units.Ratio fullGrip "Scale on the friction curve at this place";
  Units.Ratio forwardGrip "Grip that cornering leaves";
  Units.Force curveForce "Force from the friction curve";
  Units.Velocity rollingSpeed "The larger of tread speed and ground speed";
  Units.Energy elasticEnergy "Work done on the tyre's deflection";
initial equation
  assert(min(roadGrip.factor) >= 0, getInstanceName() + ".roadGrip has a negative factor. Use 0 for no grip.");
  if relaxed then
    slip = 0;
    elasticEnergy = 0;
  end if;
equation
  speed = der(hub.phi);
  groundSpeed = der(contact.s);
  slidingSpeed = speed * radius - groundSpeed;
  rollingSpeed = noEvent(max(abs(speed * radius), abs(groundSpeed)));
  load = support.load;
  fullGrip = grip * frictionScale * road.y;
  if frictionCircle then
    // The floor keeps the root's slope finite where cornering takes all the grip.
    forwardGrip = sqrt(max(fullGrip ^ 2 - (support.sideFriction / peakFriction) ^ 2, 1e-8));
    assert(noEvent(abs(support.sideFriction) <= 1.01 * fullGrip * peakFriction + 1e-6 or load <= 0),
      getInstanceName() + " has too little grip for this corner, so the car would leave the circle. Lower the speed or the curvature.");
  else
    forwardGrip = fullGrip;
  end if;
  curveForce = forwardGrip * load * friction;
  peakForce = forwardGrip * load * peakFriction;
  if relaxed then
    relaxationLength * der(slip) = slidingSpeed - rollingSpeed * slip;
    force = max(-peakForce, min(peakForce, curveForce + lowSpeedDamping * Basics.smoothStep(1 - rollingSpeed / dampingSpeed) * slidingSpeed));
    der(elasticEnergy) = curveForce * relaxationLength * der(slip);
    lossPower = curveForce * rollingSpeed * slip + (force - curveForce) * slidingSpeed;
  else
    slip = slidingSpeed / max(rollingSpeed, lowSpeed);
    force = curveForce;
    elasticEnergy = 0;
    lossPower = force * slidingSpeed;
  end if;
  inertia * der(speed) = hub.tau - force * radius;
  contact.f = -force;
  storedEnergy = inertia * speed ^ 2 / 2 + elasticEnergy;
  annotation (
    Documentation(info = "<html>
<p>The force is <code>grip * frictionScale * load * friction(slip)</code>, and the types in <a href=\"modelica://Drivetrain.Wheels\">Wheels</a> differ only in the friction curve.</p>
<pre>slip = (speed radius - groundSpeed) / max(|speed radius|, |groundSpeed|, lowSpeed)</pre>
<p>The floor keeps slip finite at rest, but it lets a held wheel creep down a slope. With a <code>relaxationLength</code>, slip is instead
the tyre's deflection over that length. It has the same steady value and needs no floor, so a stopped car stays where it is.</p>
<p>With <code>frictionCircle</code>, each tyre carries cornering force in proportion to its load, and its curve shrinks by
sqrt(1 - (side force / peak force)^2). A run stops with a message if a corner needs more grip than a tyre has.</p>
</html>"));
end PartialWheel;
