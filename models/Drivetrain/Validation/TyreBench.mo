within Drivetrain.Validation;
model TyreBench "On a rolling road, the wheels speed up from locked to spinning, which traces two tyre curves"
  extends Icons.Example;
  Basics.SpeedSource drive(acceleration = 10) "Turns both wheels"
    annotation (Placement(transformation(origin = {-70, 0}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.MagicFormula leftWheel constrainedby Interfaces.PartialRailWheel "One tyre under test"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {-10, 45}, extent = {{-15, -15}, {15, 15}})));
  replaceable Wheels.Burckhardt rightWheel constrainedby Interfaces.PartialRailWheel "Another tyre under test"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {-10, -45}, extent = {{-15, -15}, {15, 15}})));
  Bodies.Body body(held = true, startSpeed = 10, dragArea = 0) "Rolling road"
    annotation (Placement(transformation(origin = {60, 0}, extent = {{-20, -20}, {20, 20}})));
equation
  connect(drive.flange, leftWheel.hub)
    annotation (Line(points = {{-55, 0}, {-40, 0}, {-40, 45}, {-25, 45}}, thickness = 0.5));
  connect(drive.flange, rightWheel.hub)
    annotation (Line(points = {{-55, 0}, {-40, 0}, {-40, -45}, {-25, -45}}, thickness = 0.5));
  connect(leftWheel.contact, body.left)
    annotation (Line(points = {{5, 49.5}, {28, 49.5}, {28, 14}, {40, 14}}, color = {0, 127, 0}));
  connect(rightWheel.contact, body.right)
    annotation (Line(points = {{5, -40.5}, {20, -40.5}, {20, -6}, {40, -6}}, color = {0, 127, 0}));
  connect(leftWheel.support, body.leftSupport)
    annotation (Line(points = {{5, 40.5}, {20, 40.5}, {20, 6}, {40, 6}}, color = {150, 70, 160}));
  connect(rightWheel.support, body.rightSupport)
    annotation (Line(points = {{5, -49.5}, {28, -49.5}, {28, -14}, {40, -14}}, color = {150, 70, 160}));
  annotation (
    experiment(StopTime = 10, Interval = 0.002, Tolerance = 1e-8),
    Documentation(info = "<html>
<p>Plot <code>leftWheel.force</code> against <code>leftWheel.slip</code>, and the same on the right.</p>
</html>"));
end TyreBench;
