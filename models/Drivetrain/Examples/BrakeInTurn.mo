within Drivetrain.Examples;
model BrakeInTurn "Braking in a turn: brake bias and coast locking decide whether the tail stays in line"
  extends PowerOn(driver(throttle = 0, deceleration = 4));
  annotation (
    Documentation(info = "<html>
<p>As <a href=\"modelica://Drivetrain.Examples.PowerOn\">PowerOn</a>, but at 6 s the driver brakes at 4 m/s2. Raise <code>driver.deceleration</code>, and move <code>brakeControl.frontBias</code>.</p>
</html>"));
end BrakeInTurn;
