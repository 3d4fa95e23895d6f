"""Runs in PyFMI's own Python: for each line of input, time one run and answer with a line."""

import json
import sys
import time

from pyfmi import load_fmu

answers, sys.stdout = sys.stdout, sys.stderr
model = load_fmu(sys.argv[1], kind="ME", log_level=0)
for line in sys.stdin:
    job = json.loads(line)
    options = model.simulate_options()
    options.update(ncp=job["intervals"], filter=job["patterns"], result_handling=job["storage"])
    options["CVode_options"].update(rtol=job["tolerance"], atol=job["tolerance"], verbosity=50)
    options["CVode_options"]["store_event_points"] = False
    started = time.perf_counter()
    model.reset()
    result = model.simulate(final_time=job["stop_time"], options=options)
    seconds = time.perf_counter() - started
    print(json.dumps([seconds, [result[name].tolist() for name in job["wanted"]]]), file=answers, flush=True)
