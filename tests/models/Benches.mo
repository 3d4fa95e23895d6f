package Benches "Models that hold the library to its hard cases"
  import Drivetrain.Basics;

  model SpeedAcrossClutch "A prescribed speed that reverses against a held clutch"
    Basics.SpeedSource drive(amplitude = 1, frequency = 0.25);
    Drivetrain.Clutches.Coulomb clutch;
    Basics.Constant engagement;
    Basics.Ground ground;
  equation
    connect(drive.flange, clutch.flangeA);
    connect(clutch.flangeB, ground.flange);
    connect(engagement.y, clutch.engagement);
    annotation (experiment(StopTime = 4, Interval = 0.01, Tolerance = 1e-8));
  end SpeedAcrossClutch;

  model SpeedIntoInertia "A prescribed speed that reverses, and drags an inertia through a clutch"
    Basics.SpeedSource drive(amplitude = 100, frequency = 0.25);
    Drivetrain.Clutches.Coulomb clutch;
    Basics.Constant engagement;
    Basics.Inertia load(inertia = 2, startSpeed = 100);
  equation
    connect(drive.flange, clutch.flangeA);
    connect(clutch.flangeB, load.flangeA);
    connect(engagement.y, clutch.engagement);
    annotation (experiment(StopTime = 8, Interval = 0.01, Tolerance = 1e-8));
  end SpeedIntoInertia;

  model NoSolution "Friction that locks with more than all the torque has no consistent mode"
    model Wedge
      extends Drivetrain.Interfaces.PartialFriction;
      extends Drivetrain.Interfaces.PartialLoss;
      parameter Real push = 10;
      Real storedEnergy = slipSpeed ^ 2 / 2;
    initial equation
      slipSpeed = 0;
    equation
      // Stuck, it is overloaded. Slipping, its own friction clamps it hard enough to stop it.
      capacity = if holding then 1 else 2 * push;
      slipAcceleration = der(slipSpeed);
      slipAcceleration = push - frictionTorque;
      touch = 1;
      settled = true;
      lossPower = frictionTorque * slipSpeed;
    end Wedge;
    Wedge wedge;
    annotation (experiment(StopTime = 1, Interval = 0.01, Tolerance = 1e-8));
  end NoSolution;

  model GuideCar "The car that UsersGuide.OwnCar has a newcomer put together"
    Drivetrain.Controls.Launch launch;
    Drivetrain.Engines.Droop droop;
    Drivetrain.Clutches.Coulomb coulomb;
    Drivetrain.Gearboxes.Fixed fixed;
    Drivetrain.Differentials.Torsen torsen;
    Drivetrain.Wheels.Tanh tanh1(grip = 0.1), tanh2;
    Drivetrain.Bodies.Body body;
  equation
    connect(droop.flange, coulomb.flangeA);
    connect(coulomb.flangeB, fixed.flangeA);
    connect(fixed.flangeB, torsen.shaft);
    connect(torsen.sideA, tanh1.hub);
    connect(torsen.sideB, tanh2.hub);
    connect(tanh1.contact, body.left);
    connect(tanh2.contact, body.right);
    connect(tanh1.support, body.leftSupport);
    connect(tanh2.support, body.rightSupport);
    connect(launch.throttleCommand, droop.throttle);
    connect(launch.clutchCommand, coulomb.engagement);
    connect(launch.gearCommand, fixed.gear);
    annotation (experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8));
  end GuideCar;

  model BlindShifter "A car of the user's own, which tells its driver nothing of the road"
    Drivetrain.Controls.Shifting driver(
      topGear = 5, shiftSpeed = 200, engineSpeed = droop.speed, gearboxSpeed = gearbox.inputSpeed, inGear = gearbox.inGear);
    Drivetrain.Engines.Droop droop;
    Drivetrain.Clutches.Coulomb coulomb;
    Drivetrain.Gearboxes.Manual gearbox;
    Basics.Inertia load(inertia = 2);
  equation
    connect(droop.flange, coulomb.flangeA);
    connect(coulomb.flangeB, gearbox.flangeA);
    connect(gearbox.flangeB, load.flangeA);
    connect(driver.throttleCommand, droop.throttle);
    connect(driver.clutchCommand, coulomb.engagement);
    connect(driver.gearCommand, gearbox.gear);
    annotation (experiment(StopTime = 4, Interval = 0.001, Tolerance = 1e-8));
  end BlindShifter;

  model ForeignPart "A bench with a damper that has no ledger terms"
    model Drag
      Drivetrain.Interfaces.Flange flange;
      parameter Real damping = 1;
    equation
      flange.tau = damping * der(flange.phi);
    end Drag;
    model Holder "Repeats the ledger term of the part that it holds"
      Basics.Inertia rotor(startSpeed = 10);
      Drivetrain.Interfaces.Flange flange;
      Real storedEnergy = rotor.storedEnergy;
    equation
      connect(flange, rotor.flangeA);
    end Holder;
    Holder holder;
    Basics.TorqueSource drive(torque = 3);
    Drag drag;
  equation
    connect(drive.flange, holder.flange);
    connect(holder.flange, drag.flange);
    annotation (experiment(StopTime = 1, Interval = 0.01, Tolerance = 1e-8));
  end ForeignPart;
end Benches;
