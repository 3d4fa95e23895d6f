within Drivetrain.Controls;
model TorqueVectoring "Asks for the yaw moment that makes the car turn as a reference car would"
  extends Icons.Block;
  parameter Units.RotationalDamping gain(min = 0) = 0 "Yaw moment per unit of yaw rate that is missing; 0 for off"
    annotation (Dialog(group = "Control"));
  parameter Units.Time integralTime(min = 0.01) = 0.3 "Time in which as much again is added, if the error stays"
    annotation (Dialog(group = "Control"));
  parameter Units.Torque maxMoment(min = 1) = 3000 "Largest yaw moment that it asks for"
    annotation (Dialog(group = "Control"));
  parameter Real understeer(unit = "rad.s2/m", min = 0, max = 0.1) = 0 "Its understeer gradient; 0 for a neutral car"
    annotation (Dialog(group = "Reference car"));
  parameter Units.Acceleration maxSideAcceleration(min = 0.1) = 8.5 "Its largest side acceleration; keep it below what the tyres give"
    annotation (Dialog(group = "Reference car"));
  parameter Units.Length wheelbase = 2.6 "Distance between the axles"
    annotation (Dialog(tab = "Structure", enable = false));
  parameter Boolean active = gain > 0 "It is on"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  input Units.Velocity speed = 0 "Forward speed"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.AngularVelocity yawRate = 0 "Yaw rate"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Angle steeringAngle = 0 "Steering angle"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  Units.AngularVelocity targetYawRate(displayUnit = "deg/s") "Yaw rate of the reference car";
  Units.Torque moment "Yaw moment to the left that it asks for";
protected
  constant Units.Velocity onset = 3 "Speed over which it comes into action, going forwards";
  Units.Torque usualMoment(start = 0, fixed = true) "Integral part of the moment";
  Units.AngularVelocity mostYawRate "Yaw rate at the largest side acceleration";
equation
  mostYawRate = maxSideAcceleration / max(speed, onset);
  targetYawRate = max(-mostYawRate, min(mostYawRate, speed * tan(steeringAngle) / (wheelbase + understeer * speed ^ 2)));
  moment = max(-maxMoment, min(maxMoment, usualMoment + gain * (targetYawRate - yawRate))) * Basics.smoothStep(speed / onset);
  integralTime * der(usualMoment) = moment - usualMoment;
  annotation (
    Icon(graphics = {
      Text(extent = {{-80, 60}, {80, -60}}, textString = "TV", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A proportional and integral control of the yaw rate. The car turns its <code>moment</code> into a difference between left and right motors, or into a command to
a differential's steering actuator. It does not watch the sideslip, so on a road with less grip than <code>maxSideAcceleration</code> it can turn the car into a slide.
See <a href=\"modelica://Drivetrain.Examples.VectoringTurn\">VectoringTurn</a>.</p>
</html>"));
end TorqueVectoring;
