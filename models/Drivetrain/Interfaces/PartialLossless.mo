within Drivetrain.Interfaces;
partial model PartialLossless "Ledger term of a part that makes no heat"
  Units.Power lossPower = 0 "Power that becomes heat";
  Units.Energy lossEnergy = 0 "Heat made so far";
  annotation (
    Documentation(info = "<html>
<p>A part with flanges and no ledger term makes the energy balance incomplete. This says that the part's loss is known, and is zero.</p>
</html>"));
end PartialLossless;
