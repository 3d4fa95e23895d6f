model Probe "Motions with closed forms, and faults that each start at a time of their own"
  function guardedRoot
    input Real x;
    output Real y;
  algorithm
    assert(x >= 0, "guardedRoot was given a negative number");
    y := sqrt(x);
    annotation (Inline = false);
  end guardedRoot;

  model Ball
    parameter Real restitution = 0.9;
    Real height(start = 1, fixed = true);
    Real speed(start = 0, fixed = true);
  initial equation
    assert(restitution < 1, getInstanceName() + ": restitution must be below 1.");
  equation
    der(height) = speed;
    der(speed) = -2;
    when height < 0 then
      reinit(speed, -restitution * pre(speed));
    end when;
  end Ball;

  model Relay "Slides along zero, which takes endless events"
    parameter Real from = 1e9;
    Real x(start = 0, fixed = true);
    Boolean up;
  equation
    up = x < 0.1;
    der(x) = if time < from then 0 elseif up then 1 else -1;
  end Relay;

  model Paradox "Has no consistent state"
    parameter Real from = 1e9;
    Boolean on(start = false, fixed = true);
  equation
    on = time > from and not pre(on);
  end Paradox;

  model Timer
    parameter Real endTime = 1e9;
    Boolean endsRun = time > endTime;
  end Timer;

  input Real force(unit = "N", min = -100, max = 100, start = 0);
  input Integer gear(start = 1);
  input Boolean coupled(start = true);
  parameter Real assertTime = 1e9;
  parameter Real functionTime = 1e9;
  parameter Real terminateTime = 1e9;
  parameter Real growth = 0;
  parameter Real pulseWidth = 0.03;
  parameter Real lag(min = 0) = 0;
  final parameter Boolean usesLag = lag > 0 annotation (Evaluate = true);

  Ball ball;
  Relay relay;
  Paradox paradox;
  Timer timer;
  Real momentum(start = 0, fixed = true);
  Real lagged(start = 0, fixed = true);
  Real root(start = 0, fixed = true);
  Real runaway(start = 1, fixed = true);
  Real tiny(start = 1e-9, fixed = true, nominal = 1e-9);
  Real pulseArea(start = 0, fixed = true);
  Real wave = sin(3 * time) "No derivative needs this, so the FMU's own event indicator is stale";
  Boolean high = wave > 0.5;
  Integer ticks(start = 0, fixed = true);
initial equation
  assert(growth >= 0, "growth must not be negative.");
equation
  der(momentum) = if coupled then gear * force else 0;
  der(lagged) = if usesLag then (1 - lagged) / lag else 0;
  der(root) = guardedRoot(min(1, functionTime - time));
  der(runaway) = growth * runaway ^ 2;
  der(tiny) = -20 * tiny;
  der(pulseArea) = if time > 1.205 and time < 1.205 + pulseWidth then 1 else 0;
  assert(time < assertTime, "The time is up.");
  when sample(0.25, 0.5) then
    ticks = pre(ticks) + 1;
  end when;
  when time > terminateTime then
    terminate("Done");
  end when;
  annotation (experiment(StopTime = 4, Interval = 0.02, Tolerance = 1e-8));
end Probe;
