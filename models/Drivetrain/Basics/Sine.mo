within Drivetrain.Basics;
block Sine "Sine wave"
  extends Icons.Block;
  parameter Real amplitude = 1 "Amplitude"
    annotation (Dialog(group = "Signal"));
  parameter Units.Frequency frequency(min = 0) = 1 "Frequency"
    annotation (Dialog(group = "Signal"));
  parameter Units.Angle phase = 0 "Phase at the start"
    annotation (Dialog(group = "Signal"));
  Interfaces.RealOutput y "Signal"
    annotation (Placement(transformation(origin = {110, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  y = amplitude * sin(2 * Units.pi * frequency * time + phase);
  annotation (
    Icon(graphics = {
      Line(points = {{-75, 0}, {-38, 110}, {0, 0}, {38, -110}, {75, 0}}, color = {0, 114, 178}, thickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>A phase of 90 deg gives a cosine.</p>
</html>"));
end Sine;
