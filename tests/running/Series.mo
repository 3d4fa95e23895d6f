model Series "Two clutches with nothing between them, in a run that starts late and has a delay"
  parameter Real secondEngagement = 1;
  Drivetrain.Basics.TorqueSource drive(torque = 10);
  Drivetrain.Basics.Inertia engine(inertia = 1);
  Drivetrain.Clutches.Coulomb first(engagement = min(time - 5, 1));
  Drivetrain.Clutches.Coulomb second(engagement = secondEngagement);
  Drivetrain.Basics.Inertia load(inertia = 1);
  Real clock = time;
  Real late = delay(time, 0.3);
initial equation
  first.flangeB.phi = 0;
  second.speedDifference = 0;
equation
  connect(drive.flange, engine.flangeA);
  connect(engine.flangeB, first.flangeA);
  connect(first.flangeB, second.flangeA);
  connect(second.flangeB, load.flangeA);
  annotation (experiment(StartTime = 5, StopTime = 6, Interval = 0.1));
end Series;
