within Drivetrain.SteeredWheels;
model MagicFormula "Pacejka's curve, with a peak and a fall"
  extends Interfaces.PartialCombinedWheel(final peakFriction = curvePeak, final slipAtPeak = curvePeakSlip);
  extends Tyres.MagicFormulaCurve;
equation
  curveSlip = combinedSlip;
  friction = curveFriction;
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tyres.MagicFormulaCurve\">MagicFormulaCurve</a> has the curve, and <a href=\"modelica://Drivetrain.Interfaces.PartialCombinedWheel\">PartialCombinedWheel</a> the wheel.</p>
</html>"));
end MagicFormula;
