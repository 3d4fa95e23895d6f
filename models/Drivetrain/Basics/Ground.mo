within Drivetrain.Basics;
model Ground "Holds a flange still"
  extends Icons.Ground;
  extends Interfaces.PartialLossless;
  Interfaces.Flange flange "Flange that is held"
    annotation (Placement(transformation(origin = {-100, 0}, extent = {{-10, -10}, {10, 10}})));
equation
  flange.phi = 0;
  annotation (
    Documentation(info = "<html>
<p>It takes any torque, and does no work.</p>
</html>"));
end Ground;
