within Drivetrain.Tracks;
function planSpeeds "Return the highest speed at each station from which a car can still make the corners ahead"
  extends Icons.Function;
  input Basics.Tables.Data stations "The line, from smoothLine";
  input Real sideGrip "Side force over load to use";
  input Real brakingGrip[2] "Braking force over load to use, at the front and at the rear";
  input Real fullBraking[2] "Force of each axle's brakes at full pedal, over the mass";
  input Real gravity "Acceleration of free fall";
  input Real downforce "Downforce over mass and speed squared";
  input Real drag "Drag over mass and speed squared";
  input Real rearShare "Rear axle's share of the weight";
  input Real pitch "Height of the centre of mass over the wheelbase";
  input Real roll[2] "Load that moves across each axle, per unit of side force";
  output Real plan[:, :] "For each station: the speed, and its rise per metre";
protected
  constant Real fastest = 200 "Speed planned where nothing limits it";
  Integer count = Basics.Tables.rowCount(stations) "Number of stations";
  Real spacing = Basics.Tables.cell(stations, 1, 8) / count "Distance between them";
  Real brakes = max(1e-9, sum(fullBraking)) "Deceleration at full pedal";
  Real squared[count] "Speed squared at each station";
  Integer slowest = 1 "Station of the slowest corner";
  Integer here "A station";
  Integer known "Its neighbour, whose speed is settled";
  Real load "Load on the tyres, over the mass";
  Real cornering "Side acceleration";
  Real braking "Deceleration by the brakes";
  Real weight "An axle's share of the weight";
  Real gain "Load that it gains per unit of deceleration";
algorithm
  for station in 1:count loop
    squared[station] := sideGrip * gravity / max(abs(Basics.Tables.cell(stations, station, 7)) - sideGrip * downforce, (1e-9 + sideGrip) * gravity / fastest ^ 2);
    slowest := if squared[station] < squared[slowest] then station else slowest;
  end for;

  // Backwards from the slowest corner, for braking.
  known := slowest;
  for step in 1:count loop
    here := if known > 1 then known - 1 else count;
    load := gravity + downforce * squared[known];
    cornering := squared[known] * abs(Basics.Tables.cell(stations, known, 7));
    braking := brakes;
    for axle in 1:2 loop
      weight := if axle == 1 then 1 - rearShare else rearShare;
      gain := if axle == 1 then pitch else -pitch;
      braking := min(braking, brakingLimit(fullBraking[axle] / brakes / max(1e-9, brakingGrip[axle]), weight * cornering / max(1e-9, sideGrip),
        weight * load + gain * drag * squared[known], gain, roll[axle] * cornering));
    end for;
    squared[here] := min(squared[here], squared[known] + 2 * spacing * (braking + drag * squared[known]));
    known := here;
  end for;

  // Forwards, faster than the tyres could, only so that the plan has no steps.
  for step in 1:count loop
    here := mod(known, count) + 1;
    squared[here] := min(squared[here], squared[known] + 4 * spacing * sideGrip * (gravity + downforce * squared[known]));
    known := here;
  end for;

  plan := zeros(2, count);
  for station in 1:count loop
    plan[1, station] := sqrt(squared[station]);
    plan[2, station] := (sqrt(squared[mod(station, count) + 1]) - sqrt(squared[if station > 1 then station - 1 else count])) / (2 * spacing);
  end for;
  annotation (
    Documentation(info = "<html>
<p>It is the driver's judgement of where to brake, from a car of two axles with downforce, drag, load transfer and brake bias.
It knows nothing of the engine or the differentials, so it leaves to the driver how fast the car leaves a corner.</p>
</html>"));
end planSpeeds;
