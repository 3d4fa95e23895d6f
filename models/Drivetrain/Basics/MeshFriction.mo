within Drivetrain.Basics;
model MeshFriction "Friction in a final drive, which grows with the load and holds at rest"
  extends Icons.Block;
  extends Interfaces.PartialFriction(final turn = Interfaces.BreakawayOrder.brake);
  extends Interfaces.PartialLoss;
  parameter Units.Ratio efficiency(min = 0.5, max = 1) = 0.95 "Power out over power in, whichever way it flows, apart from the drag"
    annotation (Dialog(group = "Losses"));
  parameter Units.Torque dragTorque(min = 0) = 0 "Torque that turns the gear with no load"
    annotation (Dialog(group = "Losses"));
  input Units.Torque inputTorque = 0 "Torque that the pinion would give the gear with no loss"
    annotation (Dialog(group = "Gear"));
  input Units.AngularVelocity speed = 0 "Speed of the gear"
    annotation (Dialog(group = "Gear"));
  input Units.AngularAcceleration acceleration = 0 "Its rate of change"
    annotation (Dialog(group = "Gear"));
  Interfaces.RealOutput lostTorque(unit = "N.m") "Part of inputTorque that does not reach the gear"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
protected
  TorqueSign load(torque = inputTorque - frictionTorque / 2) "Mean of the torques before and after the loss"
    annotation (Placement(transformation(origin = {0, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  // Taken from the mean torque, one limit gives the same efficiency for both directions of the power.
  capacity = 2 * (efficiency * dragTorque + (1 - efficiency) * load.magnitude) / (1 + efficiency);
  slipSpeed = speed;
  slipAcceleration = acceleration;
  touch = 1;
  settled = load.settled;
  lostTorque = frictionTorque;
  lossPower = frictionPower;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-80, 50}, {20, -50}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{20, 30}, {80, -30}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>The <code>mesh</code> of a <a href=\"modelica://Drivetrain.Interfaces.PartialDifferential\">differential</a> that has losses. Whichever side drives, and in either sense of rotation,</p>
<pre>torque out = efficiency * (torque in - dragTorque)</pre>
<p>with all torques at the speed of the gear. At rest it sticks. To lift a load L, the pinion must give L/efficiency + dragTorque, and
the load runs back only below efficiency (L - dragTorque). The losses do not change with speed or with the oil's temperature.
See <a href=\"modelica://Drivetrain.Examples.FinalDriveLoss\">FinalDriveLoss</a>.</p>
</html>"));
end MeshFriction;
