within Drivetrain.Interfaces;
partial model PartialLoss "Ledger term of a part that makes heat"
  Units.Power lossPower "Power that becomes heat";
  Units.Energy lossEnergy "Heat made so far";
initial equation
  lossEnergy = 0;
equation
  der(lossEnergy) = lossPower;
  annotation (
    Documentation(info = "<html>
<p>Give <code>lossPower</code> from the part's own law, never as what is left of the other terms. See <a href=\"modelica://Drivetrain.UsersGuide.EnergyLedger\">EnergyLedger</a>.</p>
</html>"));
end PartialLoss;
