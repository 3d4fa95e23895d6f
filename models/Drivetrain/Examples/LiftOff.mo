within Drivetrain.Examples;
model LiftOff "Lift-off in a turn: load moves forwards and the car tucks in, unless the differential resists"
  extends PowerOn(driver(throttle = 0));
  annotation (
    Documentation(info = "<html>
<p>As <a href=\"modelica://Drivetrain.Examples.PowerOn\">PowerOn</a>, but at 6 s the throttle closes. Preload and the coast ramp act here.</p>
</html>"));
end LiftOff;
