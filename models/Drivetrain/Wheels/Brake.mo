within Drivetrain.Wheels;
model Brake "Friction between a shaft and the body"
  extends Icons.Brake;
  extends Interfaces.PartialFriction(final staticScale = staticRatio, final turn = 6);
  extends Interfaces.PartialLoss;
  parameter Units.Torque maxTorque(min = 0) = 1500 "Torque while slipping, when fully applied"
    annotation (Dialog(group = "Brake"));
  parameter Units.Ratio staticRatio(min = 1, max = 3) = 1 "Static limit over kinetic limit"
    annotation (Dialog(group = "Brake"));
  Interfaces.RealInput application(unit = "1") "0 when released, 1 when fully applied"
    annotation (Placement(transformation(origin = {-110, 0}, extent = {{-10, -10}, {10, 10}})));
  Interfaces.Flange flange "Shaft that is braked"
    annotation (Placement(transformation(origin = {0, -100}, extent = {{-10, -10}, {10, 10}})));
equation
  capacity = max(0, min(1, application)) * maxTorque;
  touch = application;
  settled = true;
  slipSpeed = der(flange.phi);
  slipAcceleration = der(slipSpeed);
  flange.tau = frictionTorque;
  lossPower = frictionPower;
  annotation (
    Documentation(info = "<html>
<p>It stops a wheel and holds it, with no creep. See <a href=\"modelica://Drivetrain.Examples.BrakeToStop\">BrakeToStop</a> and <a href=\"modelica://Drivetrain.Examples.HillHold\">HillHold</a>.</p>
</html>"));
end Brake;
