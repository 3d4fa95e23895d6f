within Drivetrain.Gearboxes;
model Manual "Several ratios, neutral and reverse, with a synchroniser and losses"
  extends Interfaces.PartialGearbox(final topGear = size(ratios, 1), final forwardRatios = ratios);
  extends Interfaces.PartialFriction(final staticScale = dogTorque / synchroniserTorque, slipSpeed(stateSelect = StateSelect.always));
  extends Interfaces.PartialLoss;
  parameter Units.Ratio ratios[:](each min = 0.1, each max = 50) = {2.5, 1.7, 1.25, 1, 0.8} "Input speed over output speed in each forward gear"
    annotation (Dialog(group = "Gearbox"));
  parameter Units.Ratio reverseRatio(min = 0.1, max = 50) = 2.5 "The same in reverse, as a positive number"
    annotation (Dialog(group = "Gearbox"));
  parameter Units.Ratio efficiency(min = 0.5, max = 1) = 0.97 "Power out over power in, whichever way it flows"
    annotation (Dialog(group = "Gearbox"));
  parameter Units.Torque synchroniserTorque(min = 0.1, max = 10000) = 40 "Torque with which a shift brings the input shaft to speed"
    annotation (Dialog(group = "Gearbox"));
  Units.Ratio currentRatio "Ratio of the selected gear; 0 in neutral";
  Units.Energy synchroniserHeat "Part of lossEnergy that shifts have made";
protected
  constant Units.Torque dogTorque = 1e6 "Torque that an engaged gear holds: more than any engine has";
  constant Units.AngularVelocity lossOnset = 0.1 "Speed over which the mesh loss builds up from rest";
  Integer selected "Gear that the lever is in";
  Units.Ratio selectedRatio "Ratio of that gear";
  discrete Units.Ratio nextRatio "Ratio from the next event iteration on";
  Boolean pulling(start = true, fixed = true) "True while the input shaft's torque on the gears is positive";
  Units.Ratio powerDirection "1 while power flows to the wheels, -1 while it flows back";
  Units.Torque meshTorque "Torque lost in the mesh, at input speed";
initial equation
  pre(selected) = gear;
  pre(nextRatio) = selectedRatio;
  flangeA.phi = 0;
  slipSpeed = 0;
  synchroniserHeat = 0;
equation
  assert(gear >= -1 and gear <= topGear, getInstanceName() + " has gears -1 to " + String(topGear) + ", and was asked for gear " + String(gear) + ".");
  // A shift frees the synchroniser for one event iteration, so that it meets the new gear at its new slip speed.
  selected = gear;
  touch = if selected == pre(selected) and selected <> 0 then 1 else 0;
  selectedRatio = if selected < 0 then -reverseRatio else sum(if selected == index then ratios[index] else 0 for index in 1:topGear);
  when selected <> pre(selected) then
    nextRatio = selectedRatio;
    reinit(slipSpeed, inputSpeed - selectedRatio * outputSpeed);
  end when;
  currentRatio = pre(nextRatio);
  capacity = synchroniserTorque;
  slipSpeed = inputSpeed - currentRatio * outputSpeed;
  slipAcceleration = der(slipSpeed);
  gearTorque = frictionTorque;
  inGear = holding;

  pulling = gearTorque > (if pre(pulling) then -torqueBand else torqueBand);
  settled = pulling == pre(pulling);
  powerDirection = (if pre(pulling) then 1 else -1) * tanh(currentRatio * outputSpeed / lossOnset);
  meshTorque = gearTorque * (max(0, powerDirection) * (1 - efficiency) + min(0, powerDirection) * (1 / efficiency - 1));
  outputTorque = currentRatio * (gearTorque - meshTorque);
  der(synchroniserHeat) = frictionPower;
  lossPower = frictionPower + meshTorque * currentRatio * outputSpeed;
  annotation (
    Icon(graphics = {
      Line(points = {{45, 95}, {45, 65}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{65, 95}, {65, 65}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{85, 95}, {85, 65}}, color = {60, 64, 72}, thickness = 0.75),
      Line(points = {{45, 80}, {85, 80}}, color = {60, 64, 72}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>After a shift the synchroniser slips until the input shaft has the new gear's speed. Then the gear is <code>stuck</code>, and holds
any torque. In neutral it is <code>free</code>. Open the clutch until <code>inGear</code>: the synchroniser is too weak to slow an engine under power,
and the car is then driven only by <code>synchroniserTorque</code>.</p>
<p>The gearbox starts in the gear that it is given, with no slip. The mesh loss is a share of the power, and fades out
below 0.1 rad/s. See <a href=\"modelica://Drivetrain.Examples.Acceleration\">Acceleration</a> and <a href=\"modelica://Drivetrain.Examples.Reverse\">Reverse</a>.</p>
</html>"));
end Manual;
