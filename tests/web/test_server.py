"""What `pysim serve` accepts and refuses."""

import json
import signal
import socket
import subprocess
import sys

import httpx
import psutil
import pytest

import pysim


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as opened:
        yield opened


def run(client, values, scenario=0):
    reply = client.post("run", json={"scenario": scenario, "values": values})
    return [json.loads(line) for line in reply.text.splitlines()]


def test_a_run_tells_its_stages_and_gives_the_models_ranges_and_units(client):
    *stages, answer = run(client, {"differential": "Ramp", "differential.powerRampAngle": 30})
    assert stages == [{"stage": "building"}, {"stage": "running"}]
    angle = next(each for each in answer["controls"] if each["name"] == "differential.powerRampAngle")
    assert (angle["value"], angle["unit"], angle["slider"]) == (30, "°", [1, 89])


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"leftWheel.grip": 9}, "outside 0 to 5"),
        ({"leftWheel.gripp": 1}, "Did you mean leftWheel.grip?"),
        ({"*Wheel.grip": 1}, "not a parameter that this page can set"),
        ({"leftWheel.roadGrip": "grip.csv"}, "not a parameter that this page can set"),
        ({"leftWheel.grip": "0.1 + time"}, "is not a unit"),
        ({"leftWheel.grip": [0.1]}, "must be a number"),
        ({"leftWheel.grip": 10**400}, "must be a number"),
        ({"differential": "Open(ratio = 2)"}, "must be one of"),
        ({"clutch.kineticFriction": 0.9}, "static"),
    ],
)
def test_only_the_scenarios_own_parameters_and_plain_values_are_taken(client, values, words):
    assert words in run(client, values)[-1]["error"]


@pytest.mark.parametrize("scenario", [2, -1, "ice-locked", "my_car.mo"])
def test_only_the_scenarios_that_it_was_started_with_are_run(client, scenario):
    assert client.post("run", json={"scenario": scenario}).status_code == 422


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.test"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_another_sites_request_is_refused(client, headers, status):
    assert client.post("run", json={"scenario": 0}, headers=headers).status_code == status


def test_the_page_is_refused_under_another_name_and_a_long_request_unread(client):
    assert client.get("").status_code == 200
    assert client.get("", headers={"Host": "elsewhere.test"}).status_code == 403
    assert client.post("run", json={"scenario": 0, "values": {"x" * 70_000: 1}}).status_code == 413


def test_a_value_of_another_type_of_differential_is_left_out_of_the_file(client):
    run(client, {"differential": "Torsen"})
    values = {"differential": "Locked", "differential.torqueBiasRatio": 4}
    text = client.post("scenario", json={"scenario": 0, "values": values}).text
    assert '"Locked"' in text
    assert "torqueBiasRatio" not in text


def test_it_listens_on_loopback_alone_and_ends_on_ctrl_c():
    # A shell's background job starts with Ctrl-C ignored.
    start = "import signal, pysim; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    start += "pysim.serve(port=0, browser=False)"
    with subprocess.Popen([sys.executable, "-c", start], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert "http://127.0.0.1:" in process.stdout.readline()
            addresses = {each.laddr.ip for each in psutil.Process(process.pid).net_connections()}
            process.send_signal(signal.SIGINT)
            assert (addresses, process.wait(60)) == ({"127.0.0.1"}, 0)
        finally:
            process.kill()


def test_a_port_in_use_and_a_bad_value_are_told_before_it_starts():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(pysim.InputError, match="in use"):
        pysim.serve("ice-open", port=taken.getsockname()[1], browser=False)
    with pytest.raises(pysim.InputError, match="Did you mean"):
        pysim.serve("ice-open", {"leftWheel.gripp": 1}, port=0, browser=False)
