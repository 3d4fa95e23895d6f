within Drivetrain.Wheels;
record RoadGrip "Grip along a wheel's path"
  extends Icons.Table;
  parameter Units.Length distance[:] "Distances ahead of the start, negative behind it, rising; repeat one for a step"
    annotation (Dialog(group = "Rows"));
  parameter Units.Ratio factor[size(distance, 1)](each min = 0) "Scale on the wheel's grip at each distance"
    annotation (Dialog(group = "Rows"));
  annotation (
    Documentation(info = "<html>
<p>The factor is linear between rows, and level beyond them. Each row is an event, so the solver cannot step over a short
patch. See <a href=\"modelica://Drivetrain.Examples.IcePatch\">IcePatch</a>.</p>
</html>"));
end RoadGrip;
