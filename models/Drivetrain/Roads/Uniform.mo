within Drivetrain.Roads;
block Uniform "The same grip everywhere"
  extends Interfaces.PartialRoad;
  parameter Units.Ratio grip(min = 0, max = 5) = 1 "Scale on every tyre's grip"
    annotation (Dialog(group = "Road"));
equation
  factor = fill(grip, 4);
  annotation (
    Documentation(info = "<html>
<p>The default road.</p>
</html>"));
end Uniform;
