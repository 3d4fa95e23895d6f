within Drivetrain.Basics;
model Inertia "Rigid rotating mass"
  extends Icons.Inertia;
  parameter Units.Inertia inertia(min = 0.0001) = 1 "Moment of inertia"
    annotation (Dialog(group = "Inertia"));
  parameter Boolean setsStart = true "False if it is rigidly joined to a part that sets the start"
    annotation (Evaluate = true, Dialog(group = "Start"));
  parameter Units.AngularVelocity startSpeed = 0 "Speed at the start"
    annotation (Dialog(group = "Start", enable = setsStart));
  Interfaces.Flange flangeA "One end"
    annotation (Placement(transformation(origin = {-100, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Flange flangeB "The other end"
    annotation (Placement(transformation(origin = {100, 0}, extent = {{-10, -10}, {10, 10}})));
  Units.AngularVelocity speed "Speed";
  Units.AngularAcceleration acceleration "Rate of change of speed";
  Units.Energy storedEnergy "Kinetic energy";
initial equation
  if setsStart then
    flangeA.phi = 0;
    speed = startSpeed;
  end if;
equation
  flangeB.phi = flangeA.phi;
  speed = der(flangeA.phi);
  acceleration = der(speed);
  inertia * acceleration = flangeA.tau + flangeB.tau;
  storedEnergy = inertia * speed ^ 2 / 2;
  annotation (
    Documentation(info = "<html>
<p>Each rigid group of parts needs exactly one that sets its start. Engines and differentials set theirs, so clear <code>setsStart</code>
on an inertia that is joined to one of them.</p>
</html>"));
end Inertia;
