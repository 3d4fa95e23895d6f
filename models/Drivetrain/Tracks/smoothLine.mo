within Drivetrain.Tracks;
function smoothLine "Turn a circuit's points into a smooth line with evenly spaced stations"
  extends Icons.Function;
  input Basics.Tables.Data data "The four columns of a Circuit";
  input Real smoothing "Standard deviation of the bell curve over which the points are averaged";
  output Real line[:, :] "For each station: x, y, right and left width, cosine and sine of the direction, curvature, and length of the lap";
protected
  constant Integer passes = 8 "Averages of three neighbours that, at half the smoothing apart, make that bell curve";
  Real given[:, :] = evenlySpaced(distinctPoints(data), smoothing / 2) "Stations before smoothing";
  Real points[:, :] = given "Stations after it";
  Real even[:, :] "The smooth stations, evenly spaced again";
  Integer count = size(given, 2) "Number of stations";
  Integer before "Station before";
  Integer after "Station after";
  Real first "Value at the first station before a pass";
  Real last "Value at the station before, before the pass";
  Real here "Value at this station before the pass";
  Real aheadX "Step along x from the station before to the one after";
  Real aheadY "The same along y";
  Real span "Length of that step";
  Real moved "Distance by which smoothing has moved a station to the left";
  Real length = 0 "Length of the lap";
algorithm
  for axis in 1:2 loop
    for pass in 1:passes loop
      first := points[axis, 1];
      last := points[axis, count];
      for station in 1:count loop
        here := points[axis, station];
        points[axis, station] := (last + 2 * here + (if station < count then points[axis, station + 1] else first)) / 4;
        last := here;
      end for;
    end for;
  end for;

  // The edges stay where they were.
  for station in 1:count loop
    before := if station > 1 then station - 1 else count;
    after := mod(station, count) + 1;
    aheadX := points[1, after] - points[1, before];
    aheadY := points[2, after] - points[2, before];
    span := sqrt(aheadX ^ 2 + aheadY ^ 2);
    assert(span > smoothing / 4, "The circuit turns back on itself at x = " + String(given[1, station], format = ".1f") + " m, y = "
      + String(given[2, station], format = ".1f") + " m. Its points must be in the order driven, and go round once.");
    moved := (aheadX * (points[2, station] - given[2, station]) - aheadY * (points[1, station] - given[1, station])) / span;
    points[3, station] := points[3, station] + moved;
    points[4, station] := points[4, station] - moved;
  end for;

  even := evenlySpaced(points, smoothing / 2);
  count := size(even, 2);
  line := zeros(8, count);
  for station in 1:count loop
    before := if station > 1 then station - 1 else count;
    after := mod(station, count) + 1;
    aheadX := even[1, after] - even[1, before];
    aheadY := even[2, after] - even[2, before];
    span := sqrt(aheadX ^ 2 + aheadY ^ 2);
    for column in 1:4 loop
      line[column, station] := even[column, station];
    end for;
    line[5, station] := aheadX / span;
    line[6, station] := aheadY / span;
    line[7, station] := 4 * (aheadX * (even[2, after] - 2 * even[2, station] + even[2, before])
      - aheadY * (even[1, after] - 2 * even[1, station] + even[1, before])) / span ^ 3;
    length := length + span / 2;
  end for;
  for station in 1:count loop
    line[8, station] := length;
  end for;
  annotation (
    Documentation(info = "<html>
<p>Curvature is a second derivative, so a few centimetres of noise in a measured track would look like corners. Smoothing removes them.
It moves the line inwards by <code>smoothing</code><sup>2</sup>/(2<i>R</i>) in a corner of radius <i>R</i>.</p>
</html>"));
end smoothLine;
