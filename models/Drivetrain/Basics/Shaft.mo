within Drivetrain.Basics;
model Shaft "Shaft that is rigid, or twists with a stiffness and a damping"
  extends Interfaces.PartialShaft(twist(stateSelect = if compliant then StateSelect.prefer else StateSelect.default));
  parameter Units.RotationalStiffness stiffness(min = 0) = 0 "Torque per unit of twist; 0 for a rigid shaft"
    annotation (Dialog(group = "Shaft"));
  parameter Units.RotationalDamping damping(min = 0) = 10 "Torque per unit of twisting speed"
    annotation (Dialog(group = "Shaft", enable = compliant));
  parameter Units.Inertia inertia(min = 0.0001) = 0.01 "Inertia at end A, such as a differential's side gear"
    annotation (Dialog(group = "Shaft", enable = compliant));
  parameter Boolean compliant = stiffness > 0 "The shaft twists"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  Units.Energy storedEnergy "Elastic and kinetic energy";
  Units.Energy lossEnergy "Heat made so far";
protected
  Units.AngularVelocity speed "Speed of end A";
  Units.AngularVelocity twistSpeed(stateSelect = if compliant then StateSelect.prefer else StateSelect.default) "Rate of change of twist";
initial equation
  if compliant then
    twist = 0;
    twistSpeed = 0;
    lossEnergy = 0;
  end if;
equation
  speed = der(flangeA.phi);
  if compliant then
    twistSpeed = der(twist);
    torque = stiffness * twist + damping * twistSpeed;
    inertia * der(speed) = flangeA.tau - torque;
    storedEnergy = stiffness * twist ^ 2 / 2 + inertia * speed ^ 2 / 2;
    der(lossEnergy) = damping * twistSpeed ^ 2;
  else
    twist = 0;
    twistSpeed = 0;
    flangeA.tau = torque;
    storedEnergy = 0;
    lossEnergy = 0;
  end if;
  annotation (
    Documentation(info = "<html>
<p>A rigid shaft adds no state and no inertia. One that twists starts unloaded with both ends at the same speed, so only
one end needs a part that sets the start. See <a href=\"modelica://Drivetrain.Examples.TipIn\">TipIn</a>.</p>
</html>"));
end Shaft;
