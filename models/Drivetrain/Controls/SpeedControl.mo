within Drivetrain.Controls;
model SpeedControl "Follows a speed with a drive torque and the brakes"
  extends Icons.Block;
  parameter Units.Time responseTime(min = 0.01) = 0.25 "Time in which it corrects an error"
    annotation (Dialog(group = "Control"));
  parameter Units.Mass mass = 1400 "Mass of the car"
    annotation (Dialog(tab = "Structure", enable = false));
  parameter Units.Curvature driveRatio = 13 "Angle that the drive shaft turns per distance rolled"
    annotation (Dialog(tab = "Structure", enable = false));
  parameter Units.Force fullBraking = 15000 "Braking force at full pedal, if the tyres allow"
    annotation (Dialog(tab = "Structure", enable = false));
  input Units.Velocity speed = 0 "Forward speed of the car"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Force tyreForce = 0 "Forward forces of all tyres"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Ratio gripUsed = 0 "Largest forward slip of a tyre, over the slip at its peak"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  Interfaces.RealInput targetSpeed(unit = "m/s") "Speed to follow"
    annotation (Placement(transformation(origin = {-110, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealOutput brake(unit = "1") "Brake pedal"
    annotation (Placement(transformation(origin = {110, 60}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.RealOutput torque(unit = "N.m") "Torque on the drive shaft"
    annotation (Placement(transformation(origin = {110, -60}, extent = {{-10, -10}, {10, 10}})));
protected
  constant Units.Acceleration leeway = 1.5 "How far the tyres may fall short of the demand before the integral is held back";
  constant Units.Ratio resting = 1e-7 "Keeps the pads touching, so that a noisy log causes no events";
  Units.Acceleration integral(start = 0, fixed = true) "Integral part of the demand";
  Units.Acceleration demand "Force that it asks of the tyres, over the mass";
  Units.Acceleration shortfall "Demand that the tyres do not meet";
equation
  demand = integral + 2 * (targetSpeed - speed) / responseTime;
  shortfall = demand - tyreForce / mass;
  der(integral) = (targetSpeed - speed) / responseTime ^ 2 - (shortfall - max(-leeway, min(leeway, shortfall))) / responseTime;
  torque = mass * max(0, demand) / driveRatio * Basics.smoothStep(3 - 2 * gripUsed);
  brake = max(resting, min(1, -mass * demand / fullBraking));
  annotation (
    Icon(graphics = {
      Text(extent = {{-80, 60}, {80, -60}}, textString = "km/h", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>A proportional and integral control, so it follows a steady acceleration with no lasting error. It eases the torque to nothing as a tyre passes from its peak
to one and a half times that slip. A target that the tyres cannot reach is therefore missed, and does not spin the wheels up without end.</p>
</html>"));
end SpeedControl;
