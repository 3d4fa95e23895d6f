within Drivetrain.Basics;
model TorqueSign "Sign and size of a torque, in a form that keeps the torques a linear system"
  extends Icons.Block;
  input Units.Torque torque = 0 "Torque to watch"
    annotation (Dialog(group = "Torque"));
  Integer direction "1 if the torque was positive after the last event iteration, else -1";
  Units.Torque magnitude "The torque without its sign";
  Boolean settled "False while the sign still changes within an event";
protected
  constant Units.Torque band = 1e-7 "How far past zero the sign changes, so that rounding cannot switch it";
  Boolean positive(start = true, fixed = true) "True while the torque is positive";
equation
  positive = torque > (if pre(positive) then -band else band);
  direction = if pre(positive) then 1 else -1;
  magnitude = direction * torque;
  settled = positive == pre(positive);
  annotation (
    Icon(graphics = {
      Line(points = {{-70, -50}, {0, -50}, {0, 50}, {70, 50}}, color = {60, 64, 72}, thickness = 0.75)}),
    Documentation(info = "<html>
<p>Friction that grows with a torque needs that torque's size, but <code>abs</code> would make the equations nonlinear. This takes the sign
from the previous event iteration instead. Pass its <code>settled</code> on to the friction, which must not break away on a sign that is about to change.</p>
</html>"));
end TorqueSign;
