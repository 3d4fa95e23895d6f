within Drivetrain.Tyres;
function slipAtAngle "Find the slip at which the Magic Formula's sine has a given argument"
  extends Icons.Function;
  input Real angle "Argument of the sine";
  input Real stiffness "B";
  input Real shape "C";
  input Real curvature "E";
  output Real slip "Slip, from 0 to 1";
algorithm
  slip := 0.5;
  for halving in 2:40 loop
    slip := slip + (if magicAngle(stiffness * slip, shape, curvature) < angle then 1 else -1) * 0.5 ^ halving;
  end for;
  annotation (
    Documentation(info = "<html>
<p>The argument rises with the slip, so bisection finds it.</p>
</html>"));
end slipAtAngle;
