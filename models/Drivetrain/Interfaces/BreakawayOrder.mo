within Drivetrain.Interfaces;
package BreakawayOrder "Which friction lets go first, when several pass their limits at one instant"
  extends Icons.Package;
  constant Integer clutch = 1 "First: clutches and synchronisers";
  constant Integer differential = 2 "Second: the locks of differentials";
  constant Integer brake = 6 "Last: brakes, and all other friction against a housing";
  annotation (
    Documentation(info = "<html>
<p>An element that lets go may relieve the others, so overloaded elements break away in turn. Give one of these constants to
<code>turn</code> when you extend <a href=\"modelica://Drivetrain.Interfaces.PartialFriction\">PartialFriction</a>.</p>
<p>Each is a number of event iterations to wait. Even a clutch waits for one, in which the signs of the torques settle. A brake waits
until a differential has had the time to break away and to settle again.</p>
</html>"));
end BreakawayOrder;
