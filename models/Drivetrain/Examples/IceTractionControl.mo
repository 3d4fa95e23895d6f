within Drivetrain.Examples;
model IceTractionControl "Same ice, open with traction control: braking the icy wheel sends torque to the dry one"
  extends IceOpen(tractionControl(brakeGain = 0.3, throttleGain = 0.1));
  annotation (
    experiment(StopTime = 10, Interval = 0.02, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Compare <code>body.speed</code> with <a href=\"modelica://Drivetrain.Examples.IceOpen\">IceOpen</a>. The price is <code>leftBrake.lossEnergy</code>.</p>
</html>"));
end IceTractionControl;
