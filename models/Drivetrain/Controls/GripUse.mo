within Drivetrain.Controls;
model GripUse "How much of its grip an axle uses, as a driver feels it"
  extends Icons.Block;
  parameter Units.Ratio slipAtPeak = 0.2 "Forward slip at which the tyres peak"
    annotation (Dialog(tab = "Car", group = "Tyres"));
  input Units.Force load[2] = {1, 1} "Load on the left and on the right tyre"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Force force[2] = {0, 0} "Their forward forces"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Force sideForce[2] = {0, 0} "Their side forces"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio gripLimit[2] = {1, 1} "Largest forward force over load of each"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio sideGripLimit[2] = {1, 1} "Largest side force over load of each"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio forwardSlip[2] = {0, 0} "Forward slip of each, over that at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio sideSlip[2] = {0, 0} "Sideways slip of each, over that at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity treadSpeed[2] = {1, 1} "Speed of each tread"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity groundSpeed[2] = {1, 1} "Speed of each wheel over the road"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  Units.Force peakForce "Largest forward force of the two tyres";
  Units.Force peakSideForce "Largest side force of the two";
  Units.Ratio used "Share of the grip in use; above 1 once the tyres slide";
  Units.Ratio forward "Forward force over peakForce";
  Units.Ratio locking "Mean braking slip by load, over that at the peak";
  Units.Ratio spin "Slip of the faster tread over the road under the outer wheel, over that at the peak";
protected
  constant Units.Ratio slidingWeight = 0.3 "Grip that counts as used per unit of slip past the peak";
  constant Units.Ratio tiny = 1e-6 "Keeps each ratio finite with no grip or no slip";
  constant Units.Force noForce = 1 "Keeps each ratio finite and smooth with no load or no force";
  constant Units.Velocity leastSpeed = 0.1 "Keeps spin finite at rest";
  Units.Ratio sliding "Mean combined slip by load, over that at the peak";
equation
  peakForce = gripLimit * load + noForce;
  peakSideForce = sideGripLimit * load + noForce;
  forward = sum(force) / peakForce;
  sliding = sum(load[side] * sqrt(forwardSlip[side] ^ 2 + sideSlip[side] ^ 2 + tiny) for side in 1:2) / (sum(load) + noForce);
  used = sum(sqrt(force[side] ^ 2 + (sideForce[side] * peakForce / peakSideForce) ^ 2 + noForce ^ 2) for side in 1:2) / peakForce
    + slidingWeight * max(0, sliding - 1);
  locking = -load * forwardSlip / (sum(load) + noForce);
  spin = (max(treadSpeed) - max(groundSpeed)) / max(max(treadSpeed), leastSpeed) / slipAtPeak;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-60, 60}, {60, -60}}, lineColor = {0, 114, 178}, lineThickness = 0.75),
      Line(points = {{0, 0}, {35, 35}}, color = {213, 94, 0}, thickness = 0.75)}),
    Documentation(info = "<html>
<p><code>used</code> adds the sizes of the two tyres' forces, and divides by the sum of their peaks. So two tyres that fight each other through a
locked differential use grip, although their forces cancel. A force says nothing more once it has peaked, so slip past the peak is added to it.</p>
<p>An inner wheel that only keeps up with the outer one does not count as spinning. A locked axle could not turn otherwise, and a
limited-slip differential sends no torque outwards until the inner wheel has caught up.</p>
</html>"));
end GripUse;
