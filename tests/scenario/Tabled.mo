package Tabled
  record Points
    parameter Real x[:];
    parameter Real y[size(x, 1)];
  end Points;

  record Efficiency
    parameter Real speed[:];
    parameter Real torque[size(speed, 1)];
    parameter Real share[size(speed, 1)](each max = 1);
  end Efficiency;

  model Blocks "Each kind of block, read along time"
    parameter Points rows(x = {0, 1}, y = {0, 1});
    parameter Points copy = rows;
    parameter Points peeked(x = {0, 1}, y = {0, 1});
    parameter Efficiency efficiency(speed = {0}, torque = {0}, share = {1});
    parameter Real torque = 0;
    Drivetrain.Basics.Lookup lookup(points = rows.x, values = rows.y, u = time);
    Drivetrain.Basics.Curve curve(points = copy.x, values = copy.y, u = time);
    Drivetrain.Basics.Curve other(points = peeked.x, values = peeked.y, u = time);
    Drivetrain.Basics.Map map(uPoints = efficiency.speed, vPoints = efficiency.torque, values = efficiency.share, u = time, v = torque);
    Drivetrain.Basics.TimeTable signal;
    Real area(start = 0, fixed = true);
    Real slope = der(curve.y);
    Real overPeak;
  equation
    der(area) = signal.y;
    overPeak = other.y / max(peeked.y);
    annotation (experiment(StopTime = 1, Interval = 0.05, Tolerance = 1e-8));
  end Blocks;
end Tabled;
