within Drivetrain.Wheels;
model MagicFormula "Pacejka's curve, with a peak and a fall"
  extends Interfaces.PartialWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.MagicFormulaCurve;
equation
  curveSlip = slip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.MagicFormulaCurve\">MagicFormulaCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialWheel\">PartialWheel</a> the wheel.</p>
</html>"));
end MagicFormula;
