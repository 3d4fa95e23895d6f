within Drivetrain.Controls;
model TractionControl "Brakes a spinning wheel, and cuts the throttle"
  extends Icons.Block;
  parameter Units.PerVelocity brakeGain(min = 0) = 0 "Brake application per unit of excess spin; 0 for off"
    annotation (Dialog(group = "Gains"));
  parameter Units.PerVelocity throttleGain(min = 0) = 0 "Share of the throttle cut per unit of mean excess spin; 0 for off"
    annotation (Dialog(group = "Gains"));
  parameter Units.Fraction allowedSlip = 0.1 "Spin that is allowed, as a share of the ground speed"
    annotation (Dialog(group = "Threshold"));
  parameter Units.Velocity allowedSpin(min = 0) = 0.5 "Further spin that is allowed at any speed"
    annotation (Dialog(group = "Threshold"));
  parameter Boolean usesBrake = brakeGain > 0 "It brakes"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  input Units.Velocity treadSpeed[2] = {0, 0} "Speed of the left and right treads"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity groundSpeed[2] = {0, 0} "Speed of the left and right wheels over the road"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  Interfaces.RealInput brakeRequest(unit = "1") "The driver's brake"
    annotation (Placement(transformation(origin = {-110, 50}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealInput throttleRequest(unit = "1") "The driver's throttle"
    annotation (Placement(transformation(origin = {-110, -50}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealOutput leftBrake(unit = "1") "To the left brake"
    annotation (Placement(transformation(origin = {110, 60}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealOutput rightBrake(unit = "1") "To the right brake"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealOutput throttle(unit = "1") "To the engine"
    annotation (Placement(transformation(origin = {110, -60}, extent = {{-10, -10}, {10, 10}})));
protected
  Units.Velocity excess[2] "Spin beyond what is allowed";
equation
  excess = {noEvent(max(0, abs(treadSpeed[side]) - (1 + allowedSlip) * abs(groundSpeed[side]) - allowedSpin)) for side in 1:2};
  leftBrake = if usesBrake then min(1, brakeRequest + brakeGain * excess[1]) else brakeRequest;
  rightBrake = if usesBrake then min(1, brakeRequest + brakeGain * excess[2]) else brakeRequest;
  throttle = throttleRequest * max(0, 1 - throttleGain * (excess[1] + excess[2]) / 2);
  annotation (
    Icon(graphics = {
      Text(extent = {{-80, 60}, {80, -60}}, textString = "TC", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>Two proportional controls with perfect sensors and no delay. With both gains at zero, it passes the driver's requests on unchanged.
Braking a spinning wheel lets an open differential send the same torque to the other. See <a href=\"modelica://Drivetrain.Examples.IceTractionControl\">IceTractionControl</a>.</p>
</html>"));
end TractionControl;
