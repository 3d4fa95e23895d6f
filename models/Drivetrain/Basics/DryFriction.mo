within Drivetrain.Basics;
model DryFriction "Friction inside another part, which gives its motion and applies its torque"
  extends Icons.Block;
  extends Interfaces.PartialFriction;
  extends Interfaces.PartialLoss;
  input Units.AngularVelocity speed = 0 "Speed of one face over the other"
    annotation (Dialog(group = "Faces"));
  input Units.AngularAcceleration acceleration = 0 "Its rate of change"
    annotation (Dialog(group = "Faces"));
  input Units.Torque limit = 0 "Torque that it carries while slipping, and holds while stuck"
    annotation (Dialog(group = "Faces"));
  input Boolean touching = true "The faces touch"
    annotation (Dialog(group = "Faces"));
  input Boolean steady = true "False while the part around it still switches within an event"
    annotation (Dialog(group = "Faces"));
equation
  slipSpeed = speed;
  slipAcceleration = acceleration;
  capacity = limit;
  touch = if touching then 1 else 0;
  settled = steady;
  lossPower = frictionPower;
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-30, 70}, {-4, -70}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid),
      Rectangle(extent = {{4, 70}, {30, -70}}, lineColor = {60, 64, 72}, fillColor = {175, 182, 190}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>For a part that has more than one friction element, as <a href=\"modelica://Drivetrain.Gearboxes.DualClutch\">DualClutch</a> has. It has no flanges.
The part binds its inputs, and puts its <code>frictionTorque</code> into its own balance of torques.</p>
</html>"));
end DryFriction;
