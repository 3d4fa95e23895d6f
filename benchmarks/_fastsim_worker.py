"""Run in FASTSim's own environment: print its Renault Zoe, the UDDS, and the work done at the wheels."""

import json

import fastsim

vehicle = fastsim.Vehicle.from_resource("2022_Renault_Zoe_ZE50_R135.yaml")
cycle = fastsim.Cycle.from_resource("udds.csv")
drive = fastsim.SimDrive(vehicle, cycle)
drive.walk()
driven, trace = drive.to_dict()["veh"], cycle.to_dict()
times, powers = trace["time_seconds"], driven["history"]["pwr_tractive_watts"]
steps = zip(times, times[1:], powers[1:], strict=False)
found = {
    **driven["chassis"],
    "mass": driven["mass_kilograms"],
    "air_density": driven["state"]["air_density_kilograms_per_cubic_meter"],
    "cycle": {"time": times, "speed": trace["speed_meters_per_second"]},
    "wheel_energy": sum((end - start) * max(power, 0) for start, end, power in steps),
}
print(json.dumps(found))
