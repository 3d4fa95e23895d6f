model Decay "x = exp(-rate * time), and every way in which a run can go wrong"
  model Store
    parameter Real leak = 0;
    Real storedEnergy(unit = "J") = 1 - leak * time;
  end Store;

  impure function misbehave
    input Integer fault;
    input Integer pause "In microseconds";
    output Integer nothing;
  external "C" annotation (Include = "
    #include <signal.h>
    #include <unistd.h>
    static int misbehave(int fault, int pause) {
      usleep(pause);
      if (fault == 2) raise(SIGSEGV);
      while (fault == 3) sleep(1);
      return 0;
    }");
  end misbehave;

  parameter Real rate(unit = "1/s", min = 0) = 1;
  parameter Integer fault = 0 "1 fails, 2 crashes, 3 hangs, 4 cannot start";
  parameter Integer pause = 0;
  parameter Real offset = 0;
  parameter Boolean shifted = offset > 0 annotation (Evaluate = true, Dialog(tab = "Structure", enable = false));
  parameter Real gain = 1 annotation (Dialog(enable = shifted));
  parameter Real threshold = 0 "The compiler works it into the equations";
  parameter Real weights[2] = {1, 1};
  Store store;
  Real x(start = 1, fixed = true);
  Real y;
  Real z;
  Real weighted = weights * {1, 10};
  Integer done(start = 0, fixed = true);
initial equation
  assert(fault <> 4, "fault 4 is not allowed");
equation
  der(x) = -rate * x;
  if shifted then
    y = x + gain * offset;
  else
    y = x;
  end if;
  if threshold > 5 then
    z = threshold;
  else
    z = -threshold;
  end if;
  assert(fault <> 1 or time < 0.5, "it was told to fail");
  when time > 0.25 then
    done = misbehave(fault, pause);
  end when;
  annotation (experiment(StopTime = 1, Interval = 0.1, Tolerance = 1e-8));
end Decay;
