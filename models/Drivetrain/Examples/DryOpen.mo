within Drivetrain.Examples;
model DryOpen "Dry road, open differential: with equal grip, there is nothing for a lock to do"
  extends Vehicles.Car;
  extends Icons.Example;
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Plot <code>engine.speed</code> and <code>gearbox.inputSpeed</code>. They meet when the clutch sticks, at 0.97 s.</p>
</html>"));
end DryOpen;
