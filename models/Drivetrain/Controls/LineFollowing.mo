within Drivetrain.Controls;
model LineFollowing "Steers along a line, up to the limit of the tyres, and catches a slide"
  extends Icons.Block;
  parameter Units.Time responseTime(min = 0.2, max = 2) = 0.5 "Time in which the driver returns to the line"
    annotation (Dialog(group = "Driver"));
  parameter Units.Angle fullLock(min = 0.01, max = 1.2) = 0.7 "Largest steering angle"
    annotation (Dialog(group = "Driver"));
  parameter Units.Length frontDistance = 1.3 "Distance from the centre of mass to the front axle"
    annotation (Dialog(tab = "Car", group = "Body"));
  parameter Units.Length rearDistance = 1.3 "Distance from the centre of mass to the rear axle"
    annotation (Dialog(tab = "Car", group = "Body"));
  parameter Units.Area gyration = 1.6 "Yaw inertia over mass"
    annotation (Dialog(tab = "Car", group = "Body"));
  parameter Units.Angle frontPeak = 0.2 "Slip angle at which the front tyres peak"
    annotation (Dialog(tab = "Car", group = "Tyres"));
  parameter Units.Angle rearPeak = 0.2 "Slip angle at which the rear tyres peak"
    annotation (Dialog(tab = "Car", group = "Tyres"));
  input Units.Length offset = 0 "Distance of the car to the left of the line"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity offsetSpeed = 0 "Its rate of change"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Curvature curvature = 0 "Curvature of the line beside the car"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Curvature curvatureAhead = 0 "Curvature of the line at the distance preview"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity speed = 10 "Forward speed"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity sideSpeed = 0 "Speed to the car's own left"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.AngularVelocity yawRate = 0 "Rate of turning to the left"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Acceleration acceleration = 0 "Forward acceleration"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Acceleration sideAcceleration = 0 "Acceleration to the car's own left"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.AngularAcceleration yawAcceleration = 0 "Rate of change of yawRate"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Acceleration grip = 10 "Largest side force of all tyres, over the mass"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio frontUsed = 0 "Share of the front tyres' grip in use"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  Interfaces.RealOutput angle(unit = "rad", displayUnit = "deg", start = 0, fixed = true) "Steering angle"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
  Units.Length preview "How far ahead the driver looks";
protected
  constant Units.Time armTime = 0.03 "Time in which the steering follows the driver's wish";
  constant Units.Ratio yawDamping = 0.3 "Side acceleration given up per unit of turning that the path does not share";
  constant Units.Ratio slideGain = 0.7 "Side acceleration given up, over the grip, per unit of rearSlide beyond slideOnset";
  constant Units.Ratio mostWanted = 1.2 "Most side acceleration that the driver asks for, over the grip";
  constant Units.Time lookTime = 0.08 "Time by which the driver steers ahead of the line, for the lag of arms and tyres";
  constant Units.Ratio slideOnset = 0.65 "Share of rearPeak beyond which the driver gives up the line to catch the rear";
  constant Units.Ratio linearShare = 0.4 "Slip angle at which a tyre's first slope would reach its peak force, over that at the peak";
  constant Units.Velocity leastSpeed = 0.5 "Keeps directions finite at rest";
  final parameter Units.Length percussion = gyration / rearDistance "Distance ahead of the centre of mass of the point that the rear tyres cannot push aside";
  Units.Velocity pace "Speed in the direction of travel";
  Units.Angle frontCourse "Direction in which the front axle moves";
  Units.Ratio rearSlide "Rear slip angle over rearPeak; positive in a left turn";
  Units.Acceleration forLine "Side acceleration at that point which would bring the car back to the line";
  Units.Acceleration wanted "The same, less what keeps the rear in line";
  Units.Acceleration turning "Acceleration of the centre of mass across its path";
  Units.Acceleration felt "Side acceleration that it has";
  Units.Angle aim "Steering angle that would close the gap";
equation
  pace = sqrt(speed ^ 2 + sideSpeed ^ 2 + leastSpeed ^ 2);
  preview = percussion + lookTime * pace;
  frontCourse = atan2(sideSpeed + frontDistance * yawRate, max(speed, leastSpeed));
  rearSlide = (rearDistance * yawRate - sideSpeed) / pace / rearPeak;
  turning = (sideAcceleration * speed - acceleration * sideSpeed) / pace;
  felt = turning + percussion * yawAcceleration;
  forLine = pace ^ 2 * curvatureAhead - offset / responseTime ^ 2 - 2 * (offsetSpeed + percussion * (yawRate - curvature * pace)) / responseTime;
  wanted = max(-mostWanted * grip, min(mostWanted * grip, forLine))
    - yawDamping * (yawRate * pace - turning) - slideGain * grip * (rearSlide - max(-slideOnset, min(slideOnset, rearSlide)));

  // A tyre near its peak needs more angle for the same gain, and one past it gains nothing.
  aim = angle + linearShare * frontPeak * (wanted - felt) / grip / (1.2 - tanh(frontUsed ^ 2));
  der(angle) = (max(-fullLock, min(fullLock, frontCourse + max(-frontPeak, min(frontPeak, aim - frontCourse)))) - angle) / armTime;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-60, 60}, {60, -60}}, lineColor = {0, 114, 178}, lineThickness = 0.75),
      Line(points = {{-60, 0}, {60, 0}, {0, 0}, {0, -60}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>The driver works out the side acceleration that would bring the car back to the line, and turns the wheel until the car has it.
That needs no model of the car's understeer, so every set-up follows nearly the same path. The acceleration is taken at the centre of
percussion, near the front axle, where it depends on the front tyres alone.</p>
<p>The front tyres are never steered past their peak, which also gives opposite lock in a slide.</p>
</html>"));
end LineFollowing;
