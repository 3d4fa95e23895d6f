"""A comparison with a log, and a fit, in the report."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import pysim

COLUMNS = {"body.speed": "GPS", "leftWheel.speed": "Wheel"}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    """The launch with a grip of 0.15, at other times than the model's rows and with the wheel in km/h."""
    frame = pysim.simulate("ice-open", {"leftWheel.grip": 0.15}, interval=0.125).frame
    noise = np.random.default_rng(3).normal(0, 0.05, len(frame))
    speeds = {
        "GPS [km/h]": 3.6 * frame["body.speed"] + noise,
        "Wheel [km/h]": 3.6 * 0.3 * frame["leftWheel.speed"],
    }
    path = tmp_path_factory.mktemp("log") / "outing.csv"
    pd.DataFrame(speeds).to_csv(path)
    return path


def key_of(page, signal):
    plot = page.locator(".pane").first.locator(".plots .plot", has_text=signal)
    plot.scroll_into_view_if_needed()
    expect(plot.locator(".graph [data-style=measured]")).to_be_attached()
    expect(plot.locator("figcaption .unit")).to_have_text("km/h")
    return [float(each) for each in plot.locator(".key b").all_inner_texts()]


def test_a_comparison_shows_the_measurement_over_each_run(visit, pysim_command, log, tmp_path):
    mapped = [word for signal, column in COLUMNS.items() for word in ("--column", f"{signal}={column}")]
    reply = pysim_command("compare", "ice-open", "ice-locked", "--data", log, *mapped, "--report", "r.html")
    assert reply.returncode == 0, reply.stderr
    page = visit(f"{(tmp_path / 'r.html').as_uri()}#beside=ice-locked&time=5")
    model, measured = pysim.simulate("ice-open").frame.iloc[250], pd.read_csv(log, index_col=0).loc[5.0]
    expected = [3.6 * 0.3 * model["leftWheel.speed"], measured["Wheel [km/h]"]]
    assert key_of(page, "leftWheel.speed") == pytest.approx(expected, abs=0.006)
    rms = 3.6 * pysim.compare("ice-open", data=log, columns=COLUMNS).errors.set_index("signal")["rms"]
    expect(page.locator(".tables tr", has_text="body.speed").first).to_contain_text(
        f"{rms['body.speed']:.3g} km/h"
    )
    assert pysim_command("compare", "ice-open", "--report", "r.pdf").returncode == 2


def test_a_fit_shows_its_values_and_follows_its_log(visit, log, tmp_path):
    fit = pysim.fit(
        "ice-open", {"leftWheel.grip": (0.05, 0.3)}, data=log, columns={"body.speed": "GPS"}, starts=1
    )
    page = visit(f"{pysim.report(fit, tmp_path / 'r.html').as_uri()}#time=5")
    _, value, interval, determined = (
        page.locator(".tables tr", has_text="leftWheel.grip").locator("td").all_inner_texts()
    )
    assert (float(value), " to " in interval, determined) == (pytest.approx(0.15, abs=1e-3), True, "Yes")
    model, measured = key_of(page, "body.speed")
    assert model == pytest.approx(measured, abs=0.2)
    with pytest.raises(pysim.InputError, match="A Fit has been run already"):
        pysim.report(fit, tmp_path / "r.html", stop_time=1)
