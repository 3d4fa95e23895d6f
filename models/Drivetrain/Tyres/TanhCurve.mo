within Drivetrain.Tyres;
partial model TanhCurve "Friction that rises smoothly to a plateau"
  extends Interfaces.PartialCurve(final curvePeak = 1, final curvePeakSlip = 2.5 * slipScale);
  parameter Units.Ratio slipScale(min = 0.001, max = 1) = 0.08 "Slip at which the force is 76 % of its plateau"
    annotation (Dialog(group = "Tyre"));
equation
  curveFriction = tanh(curveSlip / slipScale);
  annotation (
    Icon(graphics = {
      Line(points = {{-25, -20}, {-15, 20}, {25, 20}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>The force is <code>grip * load * tanh(slip / slipScale)</code>. It has no peak, so a spinning wheel loses nothing, and a steady state has a closed form.</p>
</html>"));
end TanhCurve;
