within Drivetrain.Tracks;
model Line "A smooth line round a circuit, and where a car is on it"
  extends Icons.Block;
  parameter Units.Length xPoints[:] = {0, 50, 0, -50} "Points along the ground's x axis"
    annotation (Dialog(group = "Rows"));
  parameter Units.Length yPoints[size(xPoints, 1)] = {0, 50, 100, 50} "Points along its y axis"
    annotation (Dialog(group = "Rows"));
  parameter Units.Length rightWidths[size(xPoints, 1)] = {5, 5, 5, 5} "Distance from each point to the right edge"
    annotation (Dialog(group = "Rows"));
  parameter Units.Length leftWidths[size(xPoints, 1)] = {5, 5, 5, 5} "Distance from each point to the left edge"
    annotation (Dialog(group = "Rows"));
  parameter Units.Length smoothing(min = 0.2, max = 50) = 2 "Length over which the points are averaged; raise it for a noisy track"
    annotation (Dialog(group = "Line"));
  input Units.Length carX = 0 "Position of the car along x"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Length carY = 0 "Position of the car along y"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity carSpeedX = 0 "Its speed along x"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Velocity carSpeedY = 0 "Its speed along y"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  input Units.Length preview = 0 "How far ahead the driver looks"
    annotation (Dialog(tab = "Car", group = "Sensors"));
  final parameter Basics.Tables.Data data = Basics.Tables.Data(getInstanceName(), {xPoints, yPoints, rightWidths, leftWidths}) "The rows as given";
  final parameter Basics.Tables.Data stations = Basics.Tables.Data("stations", smoothLine(data, smoothing)) "The smooth line";
  final parameter Units.Length length = Basics.Tables.cell(stations, 1, 8) "Length of a lap";
  final parameter Units.Length runUp = runUpLength(stations) "Distance before the start line at which the car sets off";
  final parameter Units.Length startX = along(stations, 1, -runUp / length) "Where it sets off, along x";
  final parameter Units.Length startY = along(stations, 2, -runUp / length) "Where it sets off, along y";
  final parameter Units.Angle startHeading = atan2(along(stations, 6, -runUp / length), along(stations, 5, -runUp / length)) "Direction of the line there";
  Units.Length distance "Distance along the line from the start line; negative during the run-up";
  Units.Length offset "Distance of the car to the left of the line";
  Units.Length x "Point of the line beside the car, along x";
  Units.Length y "The same along y";
  Units.Length rightWidth "Distance from there to the right edge";
  Units.Length leftWidth "Distance from there to the left edge";
  Units.Curvature curvature "Curvature there; positive to the left";
  Units.Curvature curvatureAhead "Curvature where the driver looks";
  Units.Velocity speed "Speed of the car in the line's direction";
  Units.Velocity offsetSpeed "Speed of the car to the left of the line";
protected
  constant Units.Time catchUpTime = 0.5 "Time in which the point catches up with the car, after any error";
  constant Units.Ratio leastRadius = 0.2 "Keeps the point's speed finite at the centre of a corner";
  Units.Ratio laps "The distance in laps";
  Units.Ratio cosine "Cosine of the line's direction";
  Units.Ratio sine "Sine of its direction";
initial equation
  distance = -runUp;
equation
  laps = distance / length;
  x = along(stations, 1, laps);
  y = along(stations, 2, laps);
  rightWidth = along(stations, 3, laps);
  leftWidth = along(stations, 4, laps);
  cosine = along(stations, 5, laps);
  sine = along(stations, 6, laps);
  curvature = along(stations, 7, laps);
  curvatureAhead = along(stations, 7, laps + preview / length);
  offset = (carY - y) * cosine - (carX - x) * sine;
  speed = carSpeedX * cosine + carSpeedY * sine;
  offsetSpeed = carSpeedY * cosine - carSpeedX * sine;
  der(distance) = speed / max(leastRadius, 1 - curvature * offset) + ((carX - x) * cosine + (carY - y) * sine) / catchUpTime;
  annotation (
    Icon(graphics = {
      Polygon(points = {{-70, -50}, {70, -50}, {70, 0}, {10, 0}, {-10, 55}, {-70, 55}}, lineColor = {0, 114, 178}, lineThickness = 0.75, smooth = Smooth.Bezier)}),
    Documentation(info = "<html>
<p>A point moves along the line beside the car. It never jumps, so a track may cross itself or run close to itself.
The rows are kept as <a href=\"modelica://Drivetrain.Basics.Tables\">data</a>, so pysim needs no compile for another circuit.</p>
</html>"));
end Line;
