package Rig "Small models whose results can be worked out by hand"
  type Angle = Real(final unit = "rad", displayUnit = "deg");
  type Surface = enumeration(Dry, WetAsphalt, Ice);

  record Curve
    parameter Real speed[:](each unit = "rad/s") = {0, 100};
    parameter Real torque[size(speed, 1)](each unit = "N.m") = {10, 20};
  end Curve;

  partial model Part
    parameter Real gain = 1;
    Real y;
  end Part;

  model Plain
    extends Part;
  equation
    y = gain;
  end Plain;

  model Offset
    extends Part;
    parameter Real offset = 10;
    parameter Real extra = 0;
  equation
    y = gain + offset + extra;
  end Offset;

  model Scaled
    extends Part;
    parameter Real offset = 1000;
  equation
    y = gain * offset;
  end Scaled;

  model Base
    parameter Real mass(unit = "kg", min = 1) = 100 "Mass";
    parameter Real share(unit = "1", min = 0, max = 1) = 0.5;
    parameter Angle ramp(min = 3.141592653589793 / 180, max = 89 * 3.141592653589793 / 180) = 1;
    parameter Real load(max = 5000) = 10 * mass "Bound to another";
    final parameter Real half = mass / 2;
    parameter Integer faces = 2;
    parameter Boolean mirrored = false;
    parameter Surface surface = Surface.Dry;
    parameter Real ratios[:] = {3, 2, 1};
    parameter Curve curve;
    parameter Real threshold = 1 annotation (Evaluate = true);
    parameter Real lag(unit = "s", min = 0) = 0;
    final parameter Boolean lagged = lag > 0 annotation (Evaluate = true);
    parameter Real target = 1 annotation (Dialog(enable = lagged));
    parameter Integer copies = 1 "Structural only because it sizes an array";
    parameter Boolean withSpare = false;
    input Real pedal(min = 0, max = 1, start = 0);
    replaceable Plain left constrainedby Part;
    replaceable Plain right constrainedby Part(gain = share);
    Plain spare if withSpare;
    Real travel(start = 0, fixed = true);
    Real response(start = 0, fixed = lagged);
    Real seen[9] = {mass, ramp, load, faces, if mirrored then -1 else 1, Integer(surface), threshold, sum(ratios), curve.speed * curve.torque};
    Real count = sum(repeated);
  protected
    Real repeated[copies] = fill(time, copies);
  equation
    der(travel) = pedal;
    if lagged then
      lag * der(response) = target - response;
    else
      response = 1;
    end if;
  end Base;

  model Tuned
    extends Base(redeclare replaceable Offset left(offset = mass / 5, extra = 3));
  end Tuned;

  model Bench "The one that the tests run"
    extends Tuned(left(gain = 2), left.extra = 4);
    annotation (experiment(StopTime = 1, Interval = 0.25));
  end Bench;
end Rig;
