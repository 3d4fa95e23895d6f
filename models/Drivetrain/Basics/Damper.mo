within Drivetrain.Basics;
model Damper "Torque in proportion to the speed difference of two shafts"
  extends Icons.Damper;
  extends Interfaces.PartialCoupling;
  extends Interfaces.PartialLoss;
  parameter Units.RotationalDamping damping(min = 0) = 5 "Torque per unit of speed difference"
    annotation (Dialog(group = "Damper"));
equation
  torque = damping * speedDifference;
  lossPower = torque * speedDifference;
  annotation (
    Documentation(info = "<html>
<p>Join one end to a <a href=\"modelica://Drivetrain.Basics.Ground\">Ground</a> for the drag of a bearing, as <a href=\"modelica://Drivetrain.Validation.ClutchLockup\">ClutchLockup</a> does.</p>
</html>"));
end Damper;
