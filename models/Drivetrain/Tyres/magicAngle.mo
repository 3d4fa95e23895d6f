within Drivetrain.Tyres;
function magicAngle "Give the argument of the Magic Formula's sine"
  extends Icons.Function;
  input Real scaledSlip "B times the slip";
  input Real shape "C";
  input Real curvature "E";
  output Real angle "Argument of the sine";
algorithm
  angle := shape * atan(scaledSlip - curvature * (scaledSlip - atan(scaledSlip)));
  annotation (
    Inline = true,
    Documentation(info = "<html>
<p>The force peaks where this is a right angle.</p>
</html>"));
end magicAngle;
