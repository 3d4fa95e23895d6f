within Drivetrain.Interfaces;
partial model PartialSource "Ledger term of a part that does work"
  Units.Power sourcePower "Power supplied; negative when taken out";
  Units.Energy sourceEnergy "Work done so far";
initial equation
  sourceEnergy = 0;
equation
  der(sourceEnergy) = sourcePower;
  annotation (
    Documentation(info = "<html>
<p>Give <code>sourcePower</code> from the part's own law. See <a href=\"modelica://Drivetrain.UsersGuide.EnergyLedger\">EnergyLedger</a>.</p>
</html>"));
end PartialSource;
