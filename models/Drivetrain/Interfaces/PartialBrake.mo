within Drivetrain.Interfaces;
partial model PartialBrake "Slows a shaft against the body"
  extends Icons.Brake;
  RealInput application(unit = "1") "0 when released, 1 when fully applied"
    annotation (Placement(transformation(origin = {-110, 0}, extent = {{-10, -10}, {10, 10}})));
  Flange flange "Shaft that is braked"
    annotation (Placement(transformation(origin = {0, -100}, extent = {{-10, -10}, {10, 10}})));
  annotation (
    Documentation(info = "<html>
<p>Any part that extends this can be a car's brake. Give <code>flange.tau</code>, which is positive while it slows a shaft that turns forwards.</p>
</html>"));
end PartialBrake;
