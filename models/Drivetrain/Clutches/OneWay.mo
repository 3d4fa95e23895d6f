within Drivetrain.Clutches;
model OneWay "Lets A drive B, and lets B run ahead freely"
  extends Icons.Clutch;
  extends Interfaces.PartialCoupling(speedDifference(stateSelect = StateSelect.prefer));
  extends Interfaces.PartialFriction(final oneWay = true);
  extends Interfaces.PartialLoss;
  parameter Units.Torque maxTorque(min = 0) = 500 "Torque above which it slips forwards"
    annotation (Dialog(group = "Clutch"));
equation
  capacity = maxTorque;
  touch = 1;
  settled = true;
  slipSpeed = speedDifference;
  slipAcceleration = der(speedDifference);
  torque = frictionTorque;
  lossPower = frictionPower;
  annotation (
    Icon(graphics = {
      Polygon(points = {{-30, 100}, {30, 85}, {-30, 70}}, lineColor = {60, 64, 72}, fillColor = {60, 64, 72}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Friction whose backward limit is zero. It is <code>free</code> while B runs ahead, and sticks when A catches up. <a href=\"modelica://Drivetrain.Engines.Starter\">Starter</a> uses it.</p>
</html>"));
end OneWay;
