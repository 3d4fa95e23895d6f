"""The live page in a browser, against a real server."""

import pytest
from playwright.sync_api import expect

import pysim


def control(page, name):
    return page.locator(f'.control[data-name="{name}"]')


def enter(page, name, text):
    box = control(page, name).locator("[type=text]")
    box.fill(text)
    box.press("Enter")


@pytest.fixture
def ends_as(scrub, shown):
    """Wait for a caption, and then hold the page's last speed to that of a run in Python."""

    def check(page, words, *arguments):
        pane = page.locator(".pane").first
        expect(pane.locator(".sentence")).to_contain_text(words)
        scrub(page, 10)
        number, half = shown(pane, "body.speed")
        assert number == pytest.approx(3.6 * pysim.simulate(*arguments).final["body.speed"], abs=half)
        return number

    return check


def test_a_slider_changes_the_result(visit, server, ends_as):
    page = visit(server)
    before = ends_as(page, "The icy wheel spins", "ice-open")
    control(page, "leftWheel.grip").locator("[type=range]").fill("200")
    expect(control(page, "leftWheel.grip").locator("[type=text]")).to_have_value("0.2")
    assert ends_as(page, "grip = 0.2", "ice-open", {"leftWheel.grip": 0.2}) > before + 5
    page.locator("#reset").click()
    assert ends_as(page, "The icy wheel spins", "ice-open") == before
    expect(control(page, "leftWheel.grip").locator("[type=text]")).to_have_value("0.1")


def test_a_bad_value_shows_its_message_and_keeps_the_last_result(visit, server, ends_as):
    page = visit(server)
    enter(page, "leftWheel.grip", "7")
    expect(page.get_by_role("alert")).to_contain_text("leftWheel.grip = 7 is outside 0 to 5")
    ends_as(page, "The icy wheel spins", "ice-open")
    # An empty box takes the scenario's own value again.
    enter(page, "leftWheel.grip", "")
    enter(page, "engine.maxTorque", "150")
    ends_as(page, "maxTorque = 150", "ice-open", {"engine.maxTorque": 150})
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(control(page, "leftWheel.grip").locator("[type=text]")).to_have_value("0.1")


def test_the_settings_download_as_a_scenario_that_gives_the_same_run(visit, server, ends_as, tmp_path):
    page = visit(server)
    control(page, "differential").locator("select").select_option("Ramp")
    enter(page, "differential.powerRampAngle", "70")
    enter(page, "body.curvature", "20")
    values = {"differential": "Ramp", "differential.powerRampAngle": "70 deg", "body.curvature": 1 / 20}
    ends_as(page, "curvature", "ice-open", values)
    with page.expect_download() as download:
        page.locator("#download").click()
    download.value.save_as(tmp_path / "tuned.toml")
    assert pysim.simulate(tmp_path / "tuned.toml").final.equals(pysim.simulate("ice-open", values).final)


def test_a_slow_answer_shows_progress_until_it_comes(visit, server):
    page, held = visit(server), []
    page.route("**/run", lambda route: held.append(route))
    control(page, "differential").locator("select").select_option("Locked")
    expect(page.get_by_role("status")).to_contain_text("Compiling")
    held[0].continue_()
    expect(page.locator(".pane .sentence").first).to_contain_text("Locked")
    expect(page.get_by_role("status")).to_be_hidden()


def test_a_bench_gets_all_its_parameters_and_can_stand_beside_itself(visit, server):
    page = visit(f"{server}#show=clutch-bench&beside=clutch-bench")
    enter(page, "flywheel.inertia", "0.4")
    changed, started = page.locator(".pane").all()
    expect(changed.locator(".events")).to_contain_text(f"{10 / (125 / 0.4 + 65 / 0.5):.5g} s")
    expect(started.locator(".events")).to_contain_text(f"{10 / (125 / 0.2 + 65 / 0.5):.5g} s")
