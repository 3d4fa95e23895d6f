within Drivetrain.Engines;
model Bearings "Dry friction inside an engine"
  extends Icons.Block;
  extends Interfaces.PartialFriction(final turn = Interfaces.BreakawayOrder.brake);
  extends Interfaces.PartialLoss;
  parameter Units.Torque torque(min = 0) = 15 "Friction torque"
    annotation (Dialog(group = "Friction"));
  input Units.AngularVelocity speed = 0 "Speed of the crankshaft"
    annotation (Dialog(group = "Crankshaft"));
  input Units.AngularAcceleration acceleration = 0 "Its rate of change"
    annotation (Dialog(group = "Crankshaft"));
equation
  slipSpeed = speed;
  slipAcceleration = acceleration;
  capacity = torque;
  touch = 1;
  settled = true;
  lossPower = frictionPower;
  annotation (
    Icon(graphics = {
      Ellipse(extent = {{-70, 70}, {70, -70}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Ellipse(extent = {{-45, 45}, {45, -45}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>A part of <a href=\"modelica://Drivetrain.Engines.Combustion\">Combustion</a>, which applies its torque. It is stuck when the engine stands still.</p>
</html>"));
end Bearings;
