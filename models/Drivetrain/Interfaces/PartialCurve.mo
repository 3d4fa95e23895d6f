within Drivetrain.Interfaces;
partial model PartialCurve "A tyre's friction against its slip"
protected
  Units.Ratio curveSlip "Slip at which to read the curve, which the wheel gives";
  Units.Ratio curveFriction "Force over load at that slip";
  parameter Units.Ratio curvePeak "Largest friction";
  parameter Units.Ratio curvePeakSlip "Slip at which the friction peaks or levels off";
  annotation (
    Documentation(info = "<html>
<p>Each curve in <a href=\"modelica://Drivetrain.Tyres\">Tyres</a> serves both the wheel on a rail and the steered wheel.</p>
</html>"));
end PartialCurve;
