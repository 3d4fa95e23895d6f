within Drivetrain.Interfaces;
partial model PartialCoupling "Passes one torque from flange A to flange B"
  extends PartialTwoFlanges;
  Units.AngularVelocity speedDifference "Speed of A less that of B";
  Units.Torque torque "Torque passed from A to B";
equation
  speedDifference = der(flangeA.phi) - der(flangeB.phi);
  flangeA.tau = torque;
  flangeB.tau = -torque;
  annotation (
    Documentation(info = "<html>
<p>A coupling has no inertia. Extend it with one equation for <code>torque</code>. Each side feels the whole torque.</p>
</html>"));
end PartialCoupling;
