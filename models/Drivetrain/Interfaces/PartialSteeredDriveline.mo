within Drivetrain.Interfaces;
partial model PartialSteeredDriveline "The steered chassis with the differentials of its driven axles"
  extends PartialSteeredChassis;
  parameter Boolean allDriven = frontDriven and rearDriven "Both axles are driven"
    annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  replaceable Differentials.Open differential if not allDriven constrainedby PartialDifferential(
    reportsRatio = true, final setsShaftStart = true,
    final startSpeedA = if frontDriven then startSpeeds[1] else startSpeeds[3],
    final startSpeedB = if frontDriven then startSpeeds[2] else startSpeeds[4]) "Differential of a car with one driven axle; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {80, 0}, extent = {{-15, -15}, {15, 15}})));
  replaceable Differentials.Open centreDifferential if allDriven constrainedby PartialDifferential(
    ratio = 1, nominalSplit = 0.6, reportsRatio = true, final setsShaftStart = true,
    final startSpeedA = frontShaftStart, final startSpeedB = rearShaftStart) "Centre differential, with all-wheel drive; side A is front"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {30, 0}, extent = {{-15, -15}, {15, 15}})));
  replaceable Differentials.Open frontDifferential if allDriven constrainedby PartialDifferential(
    reportsRatio = true, final setsShaftStart = false, final startSpeedA = startSpeeds[1], final startSpeedB = startSpeeds[2]) "Front differential, with all-wheel drive; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {70, 90}, extent = {{-15, -15}, {15, 15}})));
  replaceable Differentials.Open rearDifferential if allDriven constrainedby PartialDifferential(
    reportsRatio = true, final setsShaftStart = false, final startSpeedA = startSpeeds[3], final startSpeedB = startSpeeds[4]) "Rear differential, with all-wheel drive; side A is left"
    annotation (choicesAllMatching = true, Dialog(group = "Parts"), Placement(transformation(origin = {70, -90}, extent = {{-15, -15}, {15, 15}})));
protected
  final parameter Units.AngularVelocity startSpeeds[4] = (fill(body.startSpeed, 4) - body.startYawRate * body.track / 2 * {1, -1, 1, -1})
    ./ {frontLeftWheel.radius, frontRightWheel.radius, rearLeftWheel.radius, rearRightWheel.radius} "Speed at which each wheel rolls at the start";
  parameter Units.AngularVelocity frontShaftStart(fixed = false) "Speed of the shaft to the front axle at the start";
  parameter Units.AngularVelocity rearShaftStart(fixed = false) "Speed of the shaft to the rear axle at the start";
  parameter Units.Curvature driveRatio(fixed = false) "Angle that the drive shaft turns per distance rolled";
  Flange driveShaft "Where the drive comes in"
    annotation (Placement(visible = false, transformation(origin = {5, 0}, extent = {{-3, -3}, {3, 3}})));
  // An optional part may be named only in connections, so the ratios come as signals. An input here would be one of the whole model.
  RealOutput frontRatio(unit = "1") "Final drive of the front axle"
    annotation (Placement(visible = false, transformation(origin = {45, 62}, extent = {{-3, -3}, {3, 3}})));
  RealOutput rearRatio(unit = "1") "Final drive of the rear axle"
    annotation (Placement(visible = false, transformation(origin = {45, -62}, extent = {{-3, -3}, {3, 3}})));
  RealOutput centreRatio(unit = "1") "Ratio of the centre differential"
    annotation (Placement(visible = false, transformation(origin = {8, -25}, extent = {{-3, -3}, {3, 3}})));
initial equation
  frontShaftStart = frontRatio * (startSpeeds[1] + startSpeeds[2]) / 2;
  rearShaftStart = rearRatio * (startSpeeds[3] + startSpeeds[4]) / 2;
  driveRatio = centreRatio * drivenShares * ({frontRatio, frontRatio, rearRatio, rearRatio} ./ {frontLeftWheel.radius, frontRightWheel.radius, rearLeftWheel.radius, rearRightWheel.radius});
equation
  if not allDriven then
    centreRatio = 1;
  end if;
  connect(driveShaft, differential.shaft)
    annotation (Line(points = {{5, 0}, {5, 30}, {55, 30}, {55, 0}, {65, 0}}, thickness = 0.5));
  connect(differential.sideA, frontLeftShaft.flangeA)
    annotation (Line(points = {{80, 15}, {80, 30}, {87, 30}, {87, 125}, {90, 125}}, thickness = 0.5));
  connect(differential.sideB, frontRightShaft.flangeA)
    annotation (Line(points = {{80, -15}, {80, -22}, {102, -22}, {102, 36}, {90, 36}, {90, 55}}, thickness = 0.5));
  connect(differential.sideA, rearLeftShaft.flangeA)
    annotation (Line(points = {{80, 15}, {80, 22}, {108, 22}, {108, -36}, {90, -36}, {90, -55}}, thickness = 0.5));
  connect(differential.sideB, rearRightShaft.flangeA)
    annotation (Line(points = {{80, -15}, {80, -30}, {87, -30}, {87, -125}, {90, -125}}, thickness = 0.5));
  connect(driveShaft, centreDifferential.shaft)
    annotation (Line(points = {{5, 0}, {15, 0}}, thickness = 0.5));
  connect(centreDifferential.sideA, frontDifferential.shaft)
    annotation (Line(points = {{30, 15}, {30, 90}, {55, 90}}, thickness = 0.5));
  connect(centreDifferential.sideB, rearDifferential.shaft)
    annotation (Line(points = {{30, -15}, {30, -90}, {55, -90}}, thickness = 0.5));
  connect(frontDifferential.sideA, frontLeftShaft.flangeA)
    annotation (Line(points = {{70, 105}, {70, 125}, {90, 125}}, thickness = 0.5));
  connect(frontDifferential.sideB, frontRightShaft.flangeA)
    annotation (Line(points = {{70, 75}, {70, 55}, {90, 55}}, thickness = 0.5));
  connect(rearDifferential.sideA, rearLeftShaft.flangeA)
    annotation (Line(points = {{70, -75}, {70, -55}, {90, -55}}, thickness = 0.5));
  connect(rearDifferential.sideB, rearRightShaft.flangeA)
    annotation (Line(points = {{70, -105}, {70, -125}, {90, -125}}, thickness = 0.5));
  connect(differential.ratioOutput, frontRatio)
    annotation (Line(points = {{63.5, -7.5}, {50, -7.5}, {50, 62}, {45, 62}}, color = {0, 0, 127}));
  connect(differential.ratioOutput, rearRatio)
    annotation (Line(points = {{63.5, -7.5}, {50, -7.5}, {50, -62}, {45, -62}}, color = {0, 0, 127}));
  connect(frontDifferential.ratioOutput, frontRatio)
    annotation (Line(points = {{53.5, 82.5}, {45, 82.5}, {45, 62}}, color = {0, 0, 127}));
  connect(rearDifferential.ratioOutput, rearRatio)
    annotation (Line(points = {{53.5, -97.5}, {45, -97.5}, {45, -62}}, color = {0, 0, 127}));
  connect(centreDifferential.ratioOutput, centreRatio)
    annotation (Line(points = {{13.5, -7.5}, {8, -7.5}, {8, -25}}, color = {0, 0, 127}));
  annotation (
    Diagram(coordinateSystem(extent = {{-210, -170}, {310, 170}})),
    Documentation(info = "<html>
<p>With <code>body.drivenAxle</code> at <code>Rear</code> or <code>Front</code>, the car has one <code>differential</code>. With <code>Both</code>, it has a centre, a front and a rear
differential in its place. The diagram shows all four, and the parts that are absent cost nothing. Connect the drive to <code>driveShaft</code>.</p>
</html>"));
end PartialSteeredDriveline;
