within Drivetrain.SteeredWheels;
model Tanh "Tyre whose force rises smoothly to a plateau"
  extends Interfaces.PartialCombinedWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.TanhCurve;
equation
  curveSlip = combinedSlip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.TanhCurve\">TanhCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialCombinedWheel\">PartialCombinedWheel</a> the wheel.</p>
</html>"));
end Tanh;
