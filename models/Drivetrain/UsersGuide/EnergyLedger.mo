within Drivetrain.UsersGuide;
class EnergyLedger "How every run checks itself"
  extends Icons.Information;
  annotation (
    DocumentationClass = true,
    Documentation(info = "<html>
<p>A part that stores, loses or supplies energy has a variable named <code>storedEnergy</code>, <code>lossEnergy</code> or <code>sourceEnergy</code>.
<code>pysim</code> finds them by name, and checks at every row that</p>
<pre>sources - losses - change in stored energy = 0</pre>
<p>For a part of your own, extend <a href=\"modelica://Drivetrain.Interfaces.PartialLoss\">PartialLoss</a>, <a href=\"modelica://Drivetrain.Interfaces.PartialSource\">PartialSource</a> or <a href=\"modelica://Drivetrain.Interfaces.PartialLossless\">PartialLossless</a>, or
declare <code>storedEnergy</code>. Give each term from the part's own law. A part that holds other parts must not add their terms to its own.</p>
<p>If a part has a flange and no ledger term, the balance is not checked, and a caution names the part.</p>
</html>"));
end EnergyLedger;
