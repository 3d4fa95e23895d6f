within Drivetrain.Wheels;
model Burckhardt "Burckhardt's curve, with a peak and a straight fall"
  extends Interfaces.PartialWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.BurckhardtCurve;
equation
  curveSlip = slip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.BurckhardtCurve\">BurckhardtCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialWheel\">PartialWheel</a> the wheel.</p>
</html>"));
end Burckhardt;
