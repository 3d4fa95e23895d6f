within Drivetrain.Interfaces;
connector Supply "Electric power between a battery and its motors"
  Units.Voltage voltage "Voltage at the battery's terminals";
  flow Units.Power power "Power into the part that owns the connector";
  Units.Ratio driveAllowance "Share of the wanted drive power that the battery can give";
  flow Units.Power wantedDrive "Power that the part would take if there were no limit";
  Units.Ratio chargeAllowance "Share of the offered power that the battery can take";
  flow Units.Power offeredCharge "Power that the part would give back if there were no limit";
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-100, 100}, {100, -100}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Diagram(graphics = {
      Rectangle(extent = {{-40, 40}, {40, -40}}, lineColor = {60, 64, 72}, fillColor = {213, 94, 0}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>Each motor says what it would like, and the battery says what share of the sum it can serve. That holds the battery's limits with no algebraic loop.</p>
</html>"));
end Supply;
