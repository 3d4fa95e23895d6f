within Drivetrain.Tracks;
function brakingLimit "Return the braking force of the whole car at which one axle has no grip left"
  extends Icons.Function;
  input Real demand "Load that the axle needs for braking, per unit of that force";
  input Real cornering "Load that it needs for cornering";
  input Real load "Its load before braking";
  input Real transfer "Load that it gains per unit of that force";
  input Real shift "Load that cornering moves from its inner wheel to its outer";
  output Real force "The braking force";
protected
  constant Real tiny = 1e-9 "Stands for zero where an axle sets no limit";
  Real spare = max(0, max(0, load) ^ 2 - cornering ^ 2) "What cornering leaves of the friction circle, squared";
algorithm
  force := min(
    spare / max(tiny, sqrt(demand ^ 2 * spare + (transfer * cornering) ^ 2) - load * transfer),
    max(0, load - 2 * shift) / max(tiny, demand - transfer));
  annotation (
    Documentation(info = "<html>
<p>It is the smaller of two limits. The axle's friction circle gives (demand&middot;<i>F</i>)<sup>2</sup> + cornering<sup>2</sup> =
(load + transfer&middot;<i>F</i>)<sup>2</sup>. The inner wheel, which is braked as hard as the outer, locks at
demand&middot;<i>F</i> = load + transfer&middot;<i>F</i> &minus; 2&middot;shift.</p>
</html>"));
end brakingLimit;
