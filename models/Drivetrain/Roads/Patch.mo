within Drivetrain.Roads;
block Patch "A rectangle of different grip"
  extends Interfaces.PartialRoad;
  parameter Units.Ratio grip(min = 0, max = 5) = 1 "Scale on grip outside the patch"
    annotation (Dialog(group = "Road"));
  parameter Units.Ratio patchGrip(min = 0, max = 5) = 0.1 "Scale on grip on the patch"
    annotation (Dialog(group = "Patch"));
  parameter Units.Length startEdge = -10 "Where the patch starts along x"
    annotation (Dialog(group = "Patch"));
  parameter Units.Length endEdge = 1000 "Where it ends along x"
    annotation (Dialog(group = "Patch"));
  parameter Units.Length rightEdge = 0 "Its right edge along y"
    annotation (Dialog(group = "Patch"));
  parameter Units.Length leftEdge = 1000 "Its left edge along y"
    annotation (Dialog(group = "Patch"));
  parameter Units.Length edgeWidth(min = 0.001) = 0.2 "Distance over which a tyre passes an edge"
    annotation (Dialog(group = "Patch"));
protected
  Units.Ratio along[4] "Depth into the patch along x, in edge widths";
  Units.Ratio across[4] "The same along y";
initial equation
  assert(startEdge < endEdge and rightEdge < leftEdge, getInstanceName() + " needs startEdge < endEdge and rightEdge < leftEdge. The y axis points to the left.");
equation
  for wheel in 1:4 loop
    // The tests of the middle are events, so that no step can carry a wheel over the whole patch.
    along[wheel] = (if x[wheel] < (startEdge + endEdge) / 2 then x[wheel] - startEdge else endEdge - x[wheel]) / edgeWidth;
    across[wheel] = (if y[wheel] < (rightEdge + leftEdge) / 2 then y[wheel] - rightEdge else leftEdge - y[wheel]) / edgeWidth;
    factor[wheel] = grip + (patchGrip - grip) * (if along[wheel] > -0.5 then Basics.smoothStep(along[wheel] + 0.5) else 0)
      * (if across[wheel] > -0.5 then Basics.smoothStep(across[wheel] + 0.5) else 0);
  end for;
  annotation (
    Icon(graphics = {
      Rectangle(extent = {{-50, 50}, {50, 0}}, lineColor = {86, 180, 233}, fillColor = {86, 180, 233}, fillPattern = FillPattern.Solid)}),
    Documentation(info = "<html>
<p>The car starts with its centre of mass at the origin, heading along x. As it stands, the patch is ice under the whole left side.</p>
</html>"));
end Patch;
