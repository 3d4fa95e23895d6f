within Drivetrain.Clutches;
type RadiusLaw = enumeration(
  UniformWear "Run in: the mean of the two radii",
  UniformPressure "New: a little further out") "How the clamp force spreads over a lining"
  annotation (
    Documentation(info = "<html>
<p>Uniform wear gives a mean radius of (outer + inner)/2. Uniform pressure gives 2/3 (outer^3 - inner^3)/(outer^2 - inner^2).</p>
</html>"));
