"""Many runs, threads, Ctrl-C and a missing compiler."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import pysim
from pysim.running.instance import Instance
from pysim.running.native.library import loop_library
from pysim.running.run import run
from pysim.simulation.preparing import prepare

LAUNCH = "ice-limited-slip"


def test_a_run_does_not_depend_on_the_one_before(rows_of):
    first = rows_of(scenario=LAUNCH, stop_time=1).trace
    other = rows_of({"leftWheel.grip": 0.5, "gearbox.inertia": 0.3}, LAUNCH, stop_time=0.5, tolerance=1e-4)
    again = rows_of(scenario=LAUNCH, stop_time=1).trace
    assert other["leftWheel.speed"][-1] != first.values[25, first.columns.index("leftWheel.speed")]
    assert first.values.tobytes() == again.values.tobytes()
    assert first.event_times.tobytes() == again.event_times.tobytes()


def test_ten_thousand_runs_in_one_process_agree(probe):
    options = {"stop_time": 0.02, "outputs": ["ball.height"]}
    plan = prepare(probe, **options)
    heights = {run(plan, plan.outputs).values[-1, 0] for _ in range(10_000)}
    assert list(heights) == [pytest.approx(1 - 0.02**2, abs=1e-7)]


def test_instances_give_back_their_thread_keys(probe):
    """A process has 1,024, and OpenModelica takes one for each instance and crashes when none is left."""
    model = prepare(probe).model
    keys = set()
    for _ in range(20):
        instance = Instance(model)
        keys.add(instance.runtime._thread_key().value)
        instance.close()
    assert len(keys) < 3


def test_threads_get_their_own_answers_and_their_own_failures(rows_of):
    def outcome(number):
        values = {"functionTime": 0.5} if number % 4 == 3 else {"ball.restitution": 0.8 + number / 200}
        try:
            return rows_of(values, stop_time=2).trace.values.tobytes()
        except pysim.RunError as error:
            return str(error)

    alone = [outcome(number) for number in range(16)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(outcome, range(16))) == alone
    assert len(set(alone)) == 13


def test_control_c_stops_a_run(rows_of, request):
    # A shell starts a background job, as CI may be, with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    rows_of()
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        rows_of({"ball.restitution": 0.999}, timeout=20, stop_time=1e6, interval=100, outputs=["ticks"])
    assert rows_of().times[-1] == 4


def _in_new_process(code, *arguments):
    preamble = "import sys, pysim\nfrom pysim.running.native import building, library\n"
    command = [sys.executable, "-c", preamble + code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_without_a_compiler_fmpy_takes_over_and_that_is_said_once(probe):
    prepare(probe)
    code = """
building.FLAGS += ("--no-such-flag",)
for _ in range(2):
    print(pysim.Stepper(sys.argv[1]).step(0.5)["ball.height"])
"""
    reply = _in_new_process(code, probe)
    assert [float(line) for line in reply.stdout.split()] == pytest.approx([0.75, 0.75], abs=1e-6)
    assert reply.stderr.count("Using FMPy's slower solver") == 1


def test_a_copy_of_the_compiled_loop_needs_no_compiler(probe, tmp_path):
    prepare(probe)
    code = """
building.shared_library = None
library.use_library(sys.argv[2])
print(pysim.Stepper(sys.argv[1]).step(0.5)["ball.height"], "fmpy.sundials" in sys.modules)
"""
    reply = _in_new_process(code, probe, shutil.copy(loop_library(), tmp_path))
    height, used_fmpy = reply.stdout.split()
    assert (float(height), used_fmpy, reply.stderr) == (pytest.approx(0.75, abs=1e-6), "False", "")


def test_an_unknown_solver_is_refused_with_the_nearest_name(probe):
    with pytest.raises(pysim.InputError, match="Did you mean fmpy"):
        run(prepare(probe), (), "FMPy")
