"""Runs in Windows Python, under Wine: FMPy drives the FMUs of a folder, and prints what it finds as JSON."""

import json
import shutil
import sys
import threading
from pathlib import Path

import fmpy
from fmpy.fmi1 import FMICallException

assert fmpy.platform == "win64"


def simulated(fmu, side, names, **options):
    rows = fmpy.simulate_fmu(str(fmu), fmi_type=side, output_interval=0.02, record_events=False, **options)
    return {name: rows[name].astype(float).tolist() for name in ("time", *names)}


def two_instances(fmu, folder):
    """One probe fails on another thread, rolls back, and is freed while the other goes on."""
    unpacked = fmpy.extract(str(fmu), str(folder))
    description = fmpy.read_model_description(unpacked)
    references = {each.name: [each.valueReference] for each in description.modelVariables}
    probes = [fmpy.instantiate_fmu(unpacked, description, "CoSimulation", debug_logging=True) for _ in "12"]
    for probe, force in zip(probes, (1, 3), strict=True):
        probe.setReal(references["force"], [force])
        probe.setReal(references["functionTime"], [2 * force])
        probe.setupExperiment(startTime=0), probe.enterInitializationMode(), probe.exitInitializationMode()
    first, second = probes
    first.doStep(0, 0.5), second.doStep(0, 0.5)
    state, failures = first.getFMUstate(), []

    def fail():
        try:
            first.doStep(0.5, 3)
        except FMICallException as error:
            failures.append(error.status)

    thread = threading.Thread(target=fail)
    thread.start(), thread.join()
    first.setFMUstate(state), first.doStep(0.5, 1)
    momenta = first.getReal(references["momentum"])
    first.freeInstance()
    second.doStep(0.5, 1)
    momenta += second.getReal(references["momentum"])
    second.freeInstance()
    left = [path.name for path in folder.glob("resources/model/binaries/win64/*")]
    shutil.rmtree(folder)
    return {"momenta": momenta, "failures": failures, "left": left}


def refusal(fmu, **options):
    try:
        fmpy.simulate_fmu(str(fmu), debug_logging=True, **options)
    except FMICallException as error:
        return error.status


task = json.loads(sys.stdin.read())
function, fmu = globals()[task.pop("function")], Path(task.pop("fmu"))
if "folder" in task:
    task["folder"] = Path(task["folder"])
print(json.dumps(function(fmu, **task)))
