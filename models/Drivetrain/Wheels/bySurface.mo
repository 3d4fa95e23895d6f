within Drivetrain.Wheels;
function bySurface "Pick the value for a road surface"
  extends Icons.Function;
  input Surface surface "Road surface";
  input Real dry "Value on dry asphalt";
  input Real wet "Value on wet asphalt";
  input Real snow "Value on snow";
  input Real ice "Value on ice";
  output Real value "Value for this surface";
algorithm
  value := if surface == Surface.Dry then dry elseif surface == Surface.Wet then wet elseif surface == Surface.Snow then snow else ice;
  annotation (
    Inline = true,
    Documentation(info = "<html>
<p>Indexing an array would freeze the surface at compile time. This leaves it settable.</p>
</html>"));
end bySurface;
