within Drivetrain.Examples;
model Reverse "The launch on ice, in reverse gear: the mirror of going forwards"
  extends IceOpen(driver(gear = -1), redeclare replaceable Gearboxes.Manual gearbox(efficiency = 1));
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Every speed behind the gearbox is that of <a href=\"modelica://Drivetrain.Examples.IceOpen\">IceOpen</a>, with the other sign.</p>
</html>"));
end Reverse;
