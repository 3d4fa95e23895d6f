package Chains
  model Three "Three inertias on two shafts, each of which has an inertia of 0.01 at its end A"
    Drivetrain.Basics.Inertia first(inertia = 0.99);
    Drivetrain.Basics.Shaft soft(stiffness = 1000, damping = 0);
    Drivetrain.Basics.Inertia middle(inertia = 1.99, setsStart = false);
    Drivetrain.Basics.Shaft stiff(stiffness = 50000, damping = 0);
    Drivetrain.Basics.Inertia last(inertia = 0.1, setsStart = false);
  equation
    connect(first.flangeB, soft.flangeA);
    connect(soft.flangeB, middle.flangeA);
    connect(middle.flangeB, stiff.flangeA);
    connect(stiff.flangeB, last.flangeA);
  end Three;

  model Clutched "Two inertias on a shaft, and a third that a clutch joins to the second after 1 s"
    Drivetrain.Basics.Inertia first(inertia = 0.99);
    Drivetrain.Basics.Shaft shaft(stiffness = 1000, damping = 2);
    Drivetrain.Basics.Inertia second(inertia = 2, setsStart = false);
    Drivetrain.Clutches.Coulomb clutch;
    Drivetrain.Basics.Inertia third(inertia = 3, startSpeed = 10);
  equation
    clutch.engagement = if time < 1 then 0 else 1;
    connect(first.flangeB, shaft.flangeA);
    connect(shaft.flangeB, second.flangeA);
    connect(second.flangeB, clutch.flangeA);
    connect(clutch.flangeB, third.flangeA);
  end Clutched;

  model Plain "An oscillator that has no library parts"
    input Real force(start = 0);
    Real position(start = 1, fixed = true);
    Real speed(start = 0, fixed = true);
    output Real pull = force - 100 * position;
  equation
    der(position) = speed;
    der(speed) = pull + 2 * speed;
  end Plain;
end Chains;
