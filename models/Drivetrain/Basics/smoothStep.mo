within Drivetrain.Basics;
function smoothStep "Pass smoothly from 0 to 1"
  extends Icons.Function;
  input Real x "0 where the step starts, 1 where it ends";
  output Real y "From 0 to 1";
algorithm
  y := max(0, min(1, x)) ^ 2 * (3 - 2 * max(0, min(1, x)));
  annotation (
    Inline = true, smoothOrder = 1,
    Documentation(info = "<html>
<p>The cubic 3x^2 - 2x^3, level outside 0 to 1. Its slope is continuous, so it needs no event.</p>
</html>"));
end smoothStep;
