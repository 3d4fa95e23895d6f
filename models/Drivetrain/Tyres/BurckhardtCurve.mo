within Drivetrain.Tyres;
partial model BurckhardtCurve "Burckhardt's curve, with a peak and a straight fall"
  extends Interfaces.PartialCurve(
    final curvePeak = plateau * (1 - exp(-riseRate * peakSlip)) - fallRate * peakSlip,
    final curvePeakSlip = min(peakSlip, 6 / riseRate));
  parameter Wheels.Surface surface = Wheels.Surface.Dry "Road surface, which sets the three constants"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio plateau(min = 0.01, max = 5) = Wheels.bySurface(surface, 1.2801, 0.857, 0.1946, 0.05) "c1"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio riseRate(min = 1, max = 1000) = Wheels.bySurface(surface, 23.99, 33.822, 94.129, 306.39) "c2"
    annotation (Dialog(group = "Curve"));
  parameter Units.Ratio fallRate(min = 0, max = 5) = Wheels.bySurface(surface, 0.52, 0.347, 0.0646, 0) "c3"
    annotation (Dialog(group = "Curve"));
protected
  final parameter Units.Ratio peakSlip = min(1, log(plateau * riseRate / max(fallRate, 1e-100)) / riseRate) "Slip at the peak";
  Units.Ratio slipSize "Size of the slip, up to 1";
initial equation
  assert(plateau * (1 - exp(-riseRate)) > fallRate, getInstanceName() + " would push the wrong way at full slip. Lower fallRate.");
equation
  slipSize = noEvent(min(1, abs(curveSlip)));
  curveFriction = noEvent(if curveSlip < 0 then -1 else 1) * (plateau * (1 - exp(-riseRate * slipSize)) - fallRate * slipSize);
  annotation (
    Icon(graphics = {
      Line(points = {{-25, -20}, {-20, 15}, {-12, 22}, {25, 2}}, color = {0, 114, 178}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>Friction is c1 (1 - exp(-c2 s)) - c3 s at slip s, mirrored for negative slip, and level beyond full slip. <code>grip</code> scales
it, so leave <code>grip</code> at 1 when you choose a <code>surface</code>. The four sets of constants are widely quoted ones.</p>
</html>"));
end BurckhardtCurve;
