within Drivetrain.Tyres;
partial model MagicFormulaCurve "Pacejka's curve, with a peak and a fall"
  extends Interfaces.PartialCurve(
    final curvePeak = peakFactor * sin(min(Units.pi / 2, fullSlipAngle)),
    final curvePeakSlip = slipAtAngle(min(Units.pi / 2, 0.9 * fullSlipAngle), stiffnessFactor, shapeFactor, curvatureFactor));
  parameter Wheels.Surface surface = Wheels.Surface.Dry "Road surface, which sets the four factors"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio stiffnessFactor(min = 0.1, max = 100) = Wheels.bySurface(surface, 10, 12, 5, 4) "B"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio shapeFactor(min = 0.1, max = 3) = Wheels.bySurface(surface, 1.9, 2.3, 2, 2) "C"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio peakFactor(min = 0.01, max = 5) = Wheels.bySurface(surface, 1, 0.82, 0.3, 0.1) "D, the peak friction coefficient"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio curvatureFactor(min = -10, max = 1) = Wheels.bySurface(surface, 0.97, 1, 1, 1) "E"
    annotation (Dialog(group = "Curve"));
protected
  final parameter Units.Angle fullSlipAngle = magicAngle(stiffnessFactor, shapeFactor, curvatureFactor) "Argument of the sine at full slip";
  Units.Ratio scaledSlip "B times the slip";
initial equation
  assert(fullSlipAngle <= Units.pi, getInstanceName() + " would push the wrong way at full slip. Lower shapeFactor, or raise curvatureFactor.");
equation
  scaledSlip = stiffnessFactor * max(-1, min(1, curveSlip));
  curveFriction = peakFactor * sin(magicAngle(scaledSlip, shapeFactor, curvatureFactor));
  annotation (
    Icon(graphics = {
      Line(points = {{-25, -20}, {-15, 35}, {0, 12}, {25, 8}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>Friction is D sin(C atan(B s - E (B s - atan(B s)))) at slip s, and level beyond full slip. <code>grip</code> scales it, so leave
<code>grip</code> at 1 when you choose a <code>surface</code>. A factor that you set yourself wins over the surface's. The four sets of factors are widely quoted ones, and not measurements of any one tyre.</p>
</html>"));
end MagicFormulaCurve;
