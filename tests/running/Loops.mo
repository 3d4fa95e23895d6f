model Loops "No states, a delay, and algebraic loops that can lose their solution"
  model Curved
    parameter Real lastTime = 1e9;
    Real x(start = 1);
  equation
    x ^ 2 + exp(x) * x ^ 2 = min(1, lastTime - time);
  end Curved;

  model Straight
    parameter Real lastTime = 1e9;
    Real a;
    Real b;
  equation
    a + b = 1;
    a + (if time < lastTime then -1 else 1) * b = time;
  end Straight;

  Curved curved;
  Straight straight;
  Real late = delay(time ^ 2, 0.25);
  Boolean started = time > 0.33;
  annotation (experiment(StopTime = 1, Interval = 0.01, Tolerance = 1e-8));
end Loops;
