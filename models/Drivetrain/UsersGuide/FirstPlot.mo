within Drivetrain.UsersGuide;
class FirstPlot "Simulate an example, and change its differential"
  extends Icons.Information;
  annotation (
    DocumentationClass = true,
    Documentation(info = "<html>
<ol>
<li>Open <a href=\"modelica://Drivetrain.Examples.IceOpen\">IceOpen</a> in the library browser, and press <strong>Simulate</strong>.</li>
<li>In the variables browser, tick <code>leftWheel.speed</code> and <code>rightWheel.speed</code>. The left wheel, on ice, spins far ahead.</li>
<li>Choose <strong>File, New, New Modelica Class</strong>. Name it <code>MyCar</code>, and let it extend <code>Drivetrain.Examples.IceOpen</code>.</li>
<li>Right-click an empty spot of its diagram, and choose <strong>Parameters</strong>. Pick another <code>differential</code> from the drop-down.</li>
<li>In <strong>Simulation Setup</strong>, set a stop time of 10 s and a tolerance of 1e-8. Simulate, and plot the same two speeds.</li>
</ol>
<p>Save the class, and <code>pysim run MyCar.mo</code> runs it with its energy and friction checks.</p>
</html>"));
end FirstPlot;
