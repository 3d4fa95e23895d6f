within Drivetrain.Wheels;
model Tanh "Tyre whose force rises smoothly to a plateau"
  extends Interfaces.PartialWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.TanhCurve;
equation
  curveSlip = slip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.TanhCurve\">TanhCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialWheel\">PartialWheel</a> the wheel.</p>
</html>"));
end Tanh;
