within Drivetrain.Tyres;
function peakSlip "Find the slip at which a Magic Formula peaks or levels off"
  extends Icons.Function;
  input Real stiffness "Slope at zero slip, which is B C D";
  input Real shape "C";
  input Real peak "D";
  input Real curvature "E";
  output Real slip "Slip, from 0 to 1";
protected
  Real steepness = abs(stiffness) / max(abs(shape * peak), 1e-9) "B";
algorithm
  slip := slipAtAngle(min(Units.pi / 2, 0.9 * magicAngle(steepness, abs(shape), min(1, curvature))), steepness, abs(shape), min(1, curvature));
  annotation (
    Documentation(info = "<html>
<p>Drivers and brakes aim at this slip. It leaves out the shifts, and the change with load.</p>
</html>"));
end peakSlip;
