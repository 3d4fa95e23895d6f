within Drivetrain.Bodies;
type Axle = enumeration(Rear "Rear-wheel drive", Front "Front-wheel drive", Both "All-wheel drive") "Which axle is driven"
  annotation (
    Documentation(info = "<html>
<p>Acceleration adds load to a driven rear axle, and takes it from a driven front axle.</p>
</html>"));
