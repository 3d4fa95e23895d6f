within Drivetrain.Examples;
model IceOpen "Ice under one wheel, open: the icy wheel spins, and the dry one gets no more torque than it does"
  extends Vehicles.Car(leftWheel(grip = 0.1));
  extends Icons.Example;
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Plot <code>leftWheel.speed</code>, <code>rightWheel.speed</code> and <code>body.speed</code>. After 10 s the car has reached only 5.39 m/s.</p>
</html>"));
end IceOpen;
