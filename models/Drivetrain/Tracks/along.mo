within Drivetrain.Tracks;
function along "Read a column of a closed line's table smoothly"
  extends Icons.Function;
  input Basics.Tables.Data stations "One row for each of the line's evenly spaced stations";
  input Integer column "Column, from 1";
  input Real laps "Distance from the start line, in laps";
  output Real value "Value there";
protected
  Integer rows = Basics.Tables.rowCount(stations) "Number of stations";
  Real place = (laps - floor(laps)) * rows "Stations from the start line";
  Integer row = min(rows, integer(place) + 1) "Station at or before it";
  Real past = place + 1 - row "Share of the way to the next";
  Real rest = 1 - past "Share of the way that remains";
algorithm
  value := (rest * rest * rest * Basics.Tables.cell(stations, if row > 1 then row - 1 else rows, column)
    + (4 - 3 * past * past * (1 + rest)) * Basics.Tables.cell(stations, row, column)
    + (4 - 3 * rest * rest * (1 + past)) * Basics.Tables.cell(stations, if row < rows then row + 1 else 1, column)
    + past * past * past * Basics.Tables.cell(stations, if row < rows - 1 then row + 2 else row + 2 - rows, column)) / 6;
  annotation (
    Documentation(info = "<html>
<p>The curve is a cubic B-spline. It never overshoots, and has no corners at which the solver would shorten its steps.</p>
</html>"));
end along;
