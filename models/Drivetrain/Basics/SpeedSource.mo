within Drivetrain.Basics;
model SpeedSource "Turns a shaft at a prescribed speed, whatever the torque"
  extends Icons.Source;
  extends Interfaces.PartialSource;
  parameter Units.AngularVelocity meanSpeed = 0 "Constant part of the speed"
    annotation (Dialog(group = "Speed"));
  parameter Units.AngularAcceleration acceleration = 0 "Steady growth of the speed"
    annotation (Dialog(group = "Speed"));
  parameter Units.AngularVelocity amplitude = 0 "Amplitude of a cosine added to the speed"
    annotation (Dialog(group = "Speed"));
  parameter Units.Frequency frequency(min = 0) = 1 "Frequency of that cosine"
    annotation (Dialog(group = "Speed"));
  Interfaces.Flange flange "Shaft that is driven"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Units.AngularVelocity speed "Speed now";
  Units.Torque torque "Torque that it takes";
initial equation
  flange.phi = 0;
equation
  speed = meanSpeed + acceleration * time + amplitude * cos(2 * Units.pi * frequency * time);
  der(flange.phi) = speed;
  flange.tau = -torque;
  sourcePower = torque * speed;
  annotation (
    Icon(graphics = {
      Text(extent = {{-40, 40}, {40, -40}}, textString = "n", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>The speed is a formula and not a signal, because friction and inertias need its exact derivative. It sets the start of
whatever is rigidly joined to it. For a speed that yields to torque, use <a href=\"modelica://Drivetrain.Basics.Dynamometer\">Dynamometer</a>.</p>
</html>"));
end SpeedSource;
