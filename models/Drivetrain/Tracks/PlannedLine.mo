within Drivetrain.Tracks;
model PlannedLine "A line with the highest speed at which a car may pass each point"
  extends Line;
  parameter Units.Ratio sideGrip = 1 "Side force over load to use"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio brakingGrip[2] = {1, 1} "Braking force over load to use, at the front and at the rear"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Acceleration fullBraking[2] = {7, 4} "Force of each axle's brakes at full pedal, over the mass"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Acceleration gravity = 9.81 "Acceleration of free fall"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Curvature downforce = 0 "Downforce over mass and speed squared"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Curvature drag = 0 "Drag over mass and speed squared"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio rearShare = 0.5 "Rear axle's share of the weight"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio pitch = 0 "Height of the centre of mass over the wheelbase"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio roll[2] = {0, 0} "Load that moves across each axle, per unit of side force"
    annotation (Dialog(tab = "Car", group = "Plan"));
  final parameter Basics.Tables.Data plan = Basics.Tables.Data("plan",
    planSpeeds(stations, sideGrip, brakingGrip, fullBraking, gravity, downforce, drag, rearShare, pitch, roll)) "The planned speeds";
  Units.Velocity plannedSpeed "Highest speed from which the car can still make the corners ahead";
  Units.Frequency plannedRise "Rise of that speed per metre, where the driver looks";
equation
  plannedSpeed = along(plan, 1, laps);
  plannedRise = along(plan, 2, laps + preview / length);
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tracks.planSpeeds\">planSpeeds</a> makes the plan once, at the start.</p>
</html>"));
end PlannedLine;
