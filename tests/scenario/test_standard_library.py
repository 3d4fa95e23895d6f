"""Models that mix our parts with those of the Modelica Standard Library."""

import pytest

import pysim
from pysim.folders import cache_folder
from pysim.toolchain.installing import fetched

MIXED = """
model Mixed
  import Modelica.Mechanics.Rotational;
  import Modelica.Mechanics.Translational;
  Rotational.Sources.ConstantTorque drive(tau_constant = 50), load(tau_constant = -110);
  Rotational.Components.Inertia flywheel(J = 0.2, phi(fixed = true), w(start = 200, fixed = true));
  Rotational.Components.Inertia shaft(J = 0.5, phi(fixed = true), w(start = 190, fixed = true));
  Modelica.Blocks.Sources.Constant engaged(k = 1);
  Drivetrain.Clutches.Coulomb coupling;
  extends Drivetrain.Examples.DryOpen(body(dragArea = 0));
  Translational.Sources.ConstantForce rope(f_constant = -500);
equation
  connect(drive.flange, flywheel.flange_a);
  connect(flywheel.flange_b, coupling.flangeA);
  connect(coupling.flangeB, shaft.flange_a);
  connect(shaft.flange_b, load.flange);
  connect(engaged.y, coupling.engagement);
  connect(rope.flange, body.left);
end Mixed;
"""


@pytest.fixture(autouse=True)
def standard_library(monkeypatch):
    home = fetched("omsl==3.2.3", cache_folder() / "omsl-3.2.3")
    monkeypatch.setenv("MODELICAPATH", str(home / "lib" / "omlibrary"))


def test_shafts_contacts_and_signals_connect_and_the_balance_names_the_foreign_parts(tmp_path):
    (tmp_path / "Mixed.mo").write_text(MIXED)
    result = pysim.simulate(tmp_path / "Mixed.mo", stop_time=60)
    assert "not checked, because drive, flywheel, load, rope, shaft have" in result.cautions[0]
    sticking = result.events.query("component == 'coupling' and mode == 'stuck'")
    assert sticking["time"].tolist() == pytest.approx([10 / (125 / 0.2 + 65 / 0.5)])
    assert result.final["coupling.torque"] == pytest.approx((50 * 0.5 + 110 * 0.2) / 0.7)
    assert result.final[["leftWheel.force", "rightWheel.force"]].sum() == pytest.approx(500)


def test_its_own_coupled_clutches_move_as_ours_do_at_every_row(tmp_path):
    model = tmp_path / "Theirs.mo"
    model.write_text(
        "model Theirs extends Modelica.Mechanics.Rotational.Examples.CoupledClutches; end Theirs;"
    )
    times = {"stop_time": 1.5, "interval": 0.001, "tolerance": 1e-10}
    theirs = pysim.simulate(model, **times).frame[["J1.w", "J2.w", "J3.w", "J4.w"]]
    ours = pysim.simulate("coupled-clutches", **times).frame.filter(regex=r"^inertia\d\.speed$")
    assert ours.to_numpy() == pytest.approx(theirs.to_numpy(), abs=1e-6)
