within Drivetrain.Tyres;
function magicWeight "Give the share of a force that slip in the other direction leaves"
  extends Icons.Function;
  input Real slip "Slip in the other direction";
  input Real shift "Shift of that slip";
  input Real steepness "B";
  input Real shape "C";
  input Real curvature "E";
  output Real weight "1 with no slip, and never below 0";
algorithm
  weight := cos(min(Units.pi / 2, abs(magicAngle(steepness * (slip + shift), shape, min(1, curvature)))));
  if shift <> 0 then
    weight := weight / max(0.1, cos(magicAngle(steepness * shift, shape, min(1, curvature))));
  end if;
  annotation (
    Documentation(info = "<html>
<p>A fit with C above 1 would turn the force round at large slips, so the cosine stops at zero.</p>
</html>"));
end magicWeight;
