within Drivetrain.Basics;
package Tables "Functions that read the rows of a Lookup, a Curve or a Map"
  extends Icons.Package;
  annotation (
    Documentation(info = "<html>
<p>A table is a record of vectors of one length, such as <a href=\"modelica://Drivetrain.Engines.TorqueCurve\">TorqueCurve</a>.
A part reads it through one of three blocks, giving each column as it stands.</p>
<pre>parameter TorqueCurve torqueCurve(speed = {100, 600}, torque = {90, 140});
Basics.Curve curve(points = torqueCurve.speed, values = torqueCurve.torque, u = speed);</pre>
<ul>
<li><a href=\"modelica://Drivetrain.Basics.Lookup\">Lookup</a> has an event at each row, so it suits steps and short features.</li>
<li><a href=\"modelica://Drivetrain.Basics.Curve\">Curve</a> has no events, so it suits long, smooth tables.</li>
<li><a href=\"modelica://Drivetrain.Basics.Map\">Map</a> has two inputs and no events.</li>
</ul>
<p>Each block keeps its rows in <code>data</code>, outside the equations. So pysim can give the table another number of rows without
compiling the model again. To read more than the block's output, pass <code>data</code> to the functions in this package.
A model may also read a column itself, as in <code>max(torqueCurve.torque)</code>, but then each new length takes a compile.</p>
</html>"));
end Tables;
