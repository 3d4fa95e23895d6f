within Drivetrain.UsersGuide;
class OwnCar "Drag parts together into a car of your own"
  extends Icons.Information;
  annotation (
    DocumentationClass = true,
    Documentation(info = "<html>
<ol>
<li>Make a new model. Drag in a <a href=\"modelica://Drivetrain.Controls.Launch\">Launch</a>, an <a href=\"modelica://Drivetrain.Engines.Droop\">Droop</a>, a <a href=\"modelica://Drivetrain.Clutches.Coulomb\">Coulomb</a>, a <a href=\"modelica://Drivetrain.Gearboxes.Fixed\">Fixed</a>, a
<a href=\"modelica://Drivetrain.Differentials.Torsen\">Torsen</a>, two of <a href=\"modelica://Drivetrain.Wheels.Tanh\">Tanh</a> and a <a href=\"modelica://Drivetrain.Bodies.Body\">Body</a>.</li>
<li>Join the dark round flanges in a row: engine, clutch, gearbox, and the differential's <code>shaft</code>. Join <code>sideA</code> to the left
wheel's <code>hub</code>, and <code>sideB</code> to the right wheel's.</li>
<li>Join each wheel to its side of the body twice: green square to green square for the force, and diamond to diamond for the load.</li>
<li>Join the driver's <code>throttleCommand</code> to the engine, <code>clutchCommand</code> to the clutch and <code>gearCommand</code> to the gearbox.
The brake output may stay open.</li>
<li>Double-click the left wheel, and set <code>grip</code> to 0.1.</li>
<li>Simulate for 10 s at a tolerance of 1e-8, and plot the body's <code>speed</code>. It ends at 8.42 m/s, as <a href=\"modelica://Drivetrain.Examples.IceTorsen\">IceTorsen</a> does.</li>
</ol>
<p><a href=\"modelica://Drivetrain.Vehicles.Car\">Car</a> is this model with its options added.</p>
</html>"));
end OwnCar;
