within Drivetrain.Basics;
model Dynamometer "Pulls a shaft towards a set speed"
  extends Icons.Source;
  extends Interfaces.PartialSource;
  parameter Units.AngularVelocity setSpeed = 50 "Speed at which it applies no torque"
    annotation (Dialog(group = "Dynamometer"));
  parameter Units.RotationalDamping gain(min = 0) = 200 "Torque per unit of speed error"
    annotation (Dialog(group = "Dynamometer"));
  parameter Units.Inertia inertia(min = 0.0001) = 1 "Inertia of its rotor"
    annotation (Dialog(group = "Dynamometer"));
  Interfaces.Flange flange "Shaft that is loaded"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Units.AngularVelocity speed "Speed";
  Units.Torque torque "Torque that it applies to its rotor";
  Units.Energy storedEnergy "Kinetic energy";
equation
  speed = der(flange.phi);
  torque = gain * (setSpeed - speed);
  inertia * der(speed) = torque + flange.tau;
  sourcePower = torque * speed;
  storedEnergy = inertia * speed ^ 2 / 2;
  annotation (
    Icon(graphics = {
      Text(extent = {{-40, 40}, {40, -40}}, textString = "D", textColor = {60, 64, 72})}),
    Documentation(info = "<html>
<p>It yields to torque, so two of them can load even a locked differential. It sets no start. See <a href=\"modelica://Drivetrain.Validation.DifferentialBench\">DifferentialBench</a>.</p>
</html>"));
end Dynamometer;
