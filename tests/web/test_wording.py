"""What the report says is true, and can be read."""

import re
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect

import pysim
from pysim.results.record import NOT_CHECKED, Check
from pysim.results.result import Result, record_of


@pytest.fixture
def report_of(visit, tmp_path):
    def open_report(scenarios, address="", parameters=None, **options):
        path = pysim.report(scenarios, tmp_path / "r.html", parameters, curves=False)
        return visit(f"{path.as_uri()}#{address}", **options)

    return open_report


def summary_of(pane):
    return dict(
        zip(*(pane.locator(f".summary {tag}").all_inner_texts() for tag in ("dt", "dd")), strict=True)
    )


def test_the_grip_beside_a_wheel_is_its_peak_friction(report_of):
    page = report_of("ice-open", "", {"*Wheel.frictionScale": 1.5, "rightWheel": "Burckhardt"})
    # Burckhardt's dry curve peaks at 1.17.
    expect(page.locator(".apparatus text", has_text="grip")).to_have_text(["grip 0.15", "grip 1.8"])


def test_rounding_noise_is_shown_as_nothing(report_of):
    record = record_of(pysim.simulate("dry-open"))
    values = record.values.copy()
    values[100, record.columns.index("body.yawMoment")] = 2e-8
    noisy = replace(record, values=values, summary=record.summary | {"differential.heat": -7.8e-36})
    pane = (
        report_of(Result(replace(noisy, summary=noisy.summary | {"peakYawMoment": 2e-8})))
        .locator(".pane")
        .first
    )
    summary = summary_of(pane)
    assert "Differential heat" not in summary
    assert re.fullmatch(r"0\s*N·m", summary["Peak yaw moment"])
    pane.locator(".variable").select_option("body.yawMoment")
    pane.locator(".free").scroll_into_view_if_needed()
    assert pane.locator(".free .graph [data-style]").evaluate("(path) => path.getBBox().height") == 0


def test_a_part_has_one_colour_and_one_name_in_both_energy_plots_and_the_summary(visit, report_file):
    page = visit(f"{report_file.as_uri()}#show=awd-axle-on-ice&beside=ice-limited-slip")
    pairs = set()
    for pane in page.locator(".pane").all():
        entries = pane.locator(".plot", has_text="Where the energy went").locator(
            "li:has([data-style=stack])"
        )
        found = entries.evaluate_all(
            "all => all.map(li => [li.children[1].innerText, li.children[0].style.color])"
        )
        assert {label for label, _ in found} - {"Stored", "Other heat"} <= summary_of(pane).keys()
        pairs |= set(map(tuple, found))
    labels, colours = map(set, zip(*pairs, strict=True))
    assert len(labels) == len(colours) == len(pairs) > 7


def test_a_car_file_is_named_and_every_value_can_be_read(report_of, tmp_path):
    values = {
        "mass": 300,
        "track": 1.2,
        "dragArea": 1.1,
        "downforceArea": 2,
        "airDensity": 1.1,
        "gravity": 9.8,
    }
    lines = [f"body.{name} = {value}" for name, value in values.items()]
    (tmp_path / "racer.toml").write_text("\n".join([*lines, 'timer.speed = "20 km/h"']))
    pane = report_of("dry-open", "", [tmp_path / "racer.toml", {"timer.distance": 40}]).locator(".pane").first
    expect(pane.locator(".sentence")).to_have_text(
        "dry-open with the values of racer.toml, timer.distance = 40."
    )
    assert {"Time to 40 m", "Time to 20 km/h"} <= summary_of(pane).keys()
    pane.locator(".values summary").click()
    for words in ("body.mass300 kgfrom racer.toml", "timer.distance40 mgiven", "differential.ratio4"):
        expect(pane.locator(".values li").filter(has_text=words)).to_have_count(1)


def test_cautions_stand_beside_the_run_and_a_check_that_was_not_made_is_no_pass(report_of):
    record = record_of(pysim.simulate("dry-open", {"clutch.springForce": 2000}))
    unchecked = Check("energy balance", np.nan, 0, 1e-5, True, f"{NOT_CHECKED}: no ledger terms in spring")
    page = report_of(Result(replace(record, checks=[unchecked, *record.checks[1:]])))
    assert "clutch" in record.cautions[0]
    expect(page.locator(".cautions li")).to_have_text([f"Caution: {each}" for each in record.cautions])
    verdict = f"{len(record.checks) - 1} checks passed, 1 not checked"
    expect(page.locator("#verdict, .pane:visible header .verdict")).to_have_text([verdict] * 2)
    expect(page.locator("#check-rows .verdict").first).to_have_text("not checked")
    creep = page.locator("#check-rows tr", has_text="no slip while stuck")
    expect(creep).to_contain_text("does not creep")
    expect(creep.locator("[data-label=tolerance]")).to_have_text("± 1e-6 rad/s")


def test_a_run_that_stops_is_marked_and_the_rest_are_kept(visit, pysim_command, tmp_path):
    (tmp_path / "bad.toml").write_text('preset = "ice-open"\n[parameters]\nclutch.kineticFriction = 0.9\n')
    reply = pysim_command("report", "ice-open", "bad.toml", "--out", "r.html", "--no-curves")
    assert (reply.returncode, "kineticFriction" in reply.stderr) == (1, True)
    page = visit((tmp_path / "r.html").as_uri())
    expect(page.locator("#verdict")).to_contain_text("1 of")
    page.locator(".choice", has_text="Failed").locator(".first").click()
    expect(page.locator(".pane:visible .absent")).to_contain_text("kineticFriction")
    expect(page.locator(".pane .layout:visible")).to_have_count(0)
    assert pysim_command("report", "bad.toml", "--out", "none.html", "--no-curves").returncode == 2
    assert not (tmp_path / "none.html").exists()


def test_side_by_side_on_a_phone_keeps_captions_times_and_axes(visit, report_file):
    page = visit(f"{report_file.as_uri()}#show=ice-open&beside=corner&set.x=1", 360, 740)
    for pane in page.locator(".pane").all():
        expect(pane.locator(".sentence")).to_be_visible()
        expect(pane.locator(".events .number").last).to_be_visible()
        for plot in pane.locator(".plot:visible").all():
            plot.scroll_into_view_if_needed()
            expect(plot.locator(".graph .time").nth(1)).to_be_visible()
            assert plot.locator("figcaption").bounding_box()["width"] > 100
    page.evaluate("() => scrollTo(0, 0)")
    message, cards, panes = (
        page.locator(each).bounding_box() for each in ("#message", "#scenarios", "#panes")
    )
    assert cards["y"] + cards["height"] <= message["y"] <= panes["y"] - message["height"]
    page.locator("#close-message").click()
    expect(page.locator("#message")).to_be_hidden()
