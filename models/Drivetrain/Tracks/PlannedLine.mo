within Drivetrain.Tracks;
model PlannedLine "A line with the highest speed at which a car may pass each point"
  extends Line;
  parameter Units.Ratio sideGrip = 1 "Side force over load to use"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio frontGrip = 1 "Braking force over load to use at the front"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio rearGrip = 1 "Braking force over load to use at the rear"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Acceleration frontBraking = 7 "Force of the front brakes at full pedal, over the mass"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Acceleration rearBraking = 4 "Force of the rear brakes at full pedal, over the mass"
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
  parameter Units.Ratio frontRoll = 0 "Load that moves across the front axle, per unit of side force"
    annotation (Dialog(tab = "Car", group = "Plan"));
  parameter Units.Ratio rearRoll = 0 "Load that moves across the rear axle, per unit of side force"
    annotation (Dialog(tab = "Car", group = "Plan"));
  final parameter Basics.Tables.Data plan = Basics.Tables.Data("plan",
    planSpeeds(stations, sideGrip, {frontGrip, rearGrip}, {frontBraking, rearBraking}, gravity, downforce, drag, rearShare, pitch, {frontRoll, rearRoll})) "The planned speeds";
  Units.Velocity plannedSpeed "Highest speed from which the car can still make the corners ahead";
  Units.Frequency plannedRise "Rise of that speed per metre, where the driver looks";
equation
  plannedSpeed = along(plan, 1, laps);
  plannedRise = along(plan, 2, laps + preview / length);
  annotation (
    Documentation(info = "<html>
<p><a href=\"modelica://Drivetrain.Tracks.planSpeeds\">planSpeeds</a> makes the plan once, at the start.
The circuit's columns must stay the only vectors among the parameters, or pysim would compile each new circuit.</p>
</html>"));
end PlannedLine;
