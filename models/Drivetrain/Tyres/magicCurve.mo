within Drivetrain.Tyres;
function magicCurve "Give the Magic Formula's force in pure slip"
  extends Icons.Function;
  input Real slip "Slip, with its shift";
  input Real stiffness "Slope at zero slip, which is B C D";
  input Real shape "C";
  input Real peak "D";
  input Real curvature "E, before the next two";
  input Real skew = 0 "Share of E that is taken off for a positive slip, and added for a negative one";
  input Real growth = 0 "Share of E that is added for both";
  output Real force "In the unit of the peak";
protected
  Real bend = min(1, curvature * (1 + growth - skew * sign(slip))) "E";
algorithm
  force := peak * sin(max(-Units.pi, min(Units.pi, magicAngle(stiffness / (shape * peak) * slip, shape, bend))));
  annotation (
    Documentation(info = "<html>
<p>E is at most 1, as the formula requires. The sine stops at zero, so no slip turns the force round.</p>
</html>"));
end magicCurve;
