within Drivetrain.Tracks;
function evenlySpaced "Pass a closed cubic spline through points, and return evenly spaced points on it"
  extends Icons.Function;
  input Real points[4, :] "x, y and the two widths";
  input Real spacing "Spacing wanted";
  output Real even[:, :] "The same four at each new point";
protected
  constant Integer overlap = 30 "Points by which each sweep runs past a full lap, so that the spline closes to rounding";
  Integer count = size(points, 2) "Number of points";
  Real chord[count] "Distance from each point to the next";
  Real factor[count] = zeros(count) "Upper diagonal after elimination";
  Real swept[2, count] = zeros(2, count) "Right-hand side after elimination";
  Real bend[2, count] = zeros(2, count) "Second derivative of x and of y at each point";
  Integer stations "Number of new points";
  Integer here "A point";
  Integer before "The one before it";
  Integer after "The one after it";
  Real pivot "Diagonal after elimination";
  Real step "Spacing of the new points";
  Real past "Distance past a point";
  Real share "That distance over the chord";
algorithm
  for point in 1:count loop
    after := mod(point, count) + 1;
    chord[point] := sqrt((points[1, after] - points[1, point]) ^ 2 + (points[2, after] - points[2, point]) ^ 2);
  end for;
  for point in 1:count + overlap loop
    before := mod(point - 1, count) + 1;
    here := mod(before, count) + 1;
    after := mod(here, count) + 1;
    pivot := 2 * (chord[before] + chord[here]) - chord[before] * factor[before];
    factor[here] := chord[here] / pivot;
    for axis in 1:2 loop
      swept[axis, here] := (6 * ((points[axis, after] - points[axis, here]) / chord[here] - (points[axis, here] - points[axis, before]) / chord[before])
        - chord[before] * swept[axis, before]) / pivot;
    end for;
  end for;
  for point in count + overlap:-1:1 loop
    here := mod(point, count) + 1;
    for axis in 1:2 loop
      bend[axis, here] := swept[axis, here] - factor[here] * bend[axis, mod(here, count) + 1];
    end for;
  end for;

  step := sum(chord);
  assert(step >= 20 * spacing and step <= 1e5 * spacing, "The circuit is " + String(step, significantDigits = 3) + " m long, but must be from 10 to 50,000 times line.smoothing. Its x and y are in metres, unless their headings give a unit.");
  stations := integer(step / spacing) + 1;
  step := step / stations;
  even := zeros(4, stations);
  here := 1;
  past := 0;
  for station in 1:stations loop
    while past > chord[here] and here < count loop
      past := past - chord[here];
      here := here + 1;
    end while;
    after := mod(here, count) + 1;
    share := past / chord[here];
    for column in 1:4 loop
      even[column, station] := (1 - share) * points[column, here] + share * points[column, after];
    end for;
    for axis in 1:2 loop
      even[axis, station] := even[axis, station] - chord[here] ^ 2 / 6 * share * (1 - share) * ((2 - share) * bend[axis, here] + (1 + share) * bend[axis, after]);
    end for;
    past := past + step;
  end for;
  annotation (
    Documentation(info = "<html>
<p>The spacing is measured along the chords, so it is even to the extent that the points are close together. The widths are linear between the points.</p>
</html>"));
end evenlySpaced;
