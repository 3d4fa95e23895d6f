within Drivetrain;
package Basics "Inertias, shafts, sources and signals, for benches and cars of your own"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>Each mechanical part has its ledger terms, so a bench made of them gets an energy balance.</p>
</html>"));
end Basics;
