within Drivetrain.SteeredWheels;
model Burckhardt "Burckhardt's curve, with a peak and a straight fall"
  extends Interfaces.PartialCombinedWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.BurckhardtCurve;
equation
  curveSlip = combinedSlip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.BurckhardtCurve\">BurckhardtCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialCombinedWheel\">PartialCombinedWheel</a> the wheel.</p>
</html>"));
end Burckhardt;
