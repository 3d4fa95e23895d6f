"""An edit is always picked up, and translates only the models that it can reach."""

import shutil
import warnings

import pytest

import pysim
from pysim.compiling.cache_keys import CacheKeys
from pysim.compiling.omc_compiler import Compiler
from pysim.model.variant import Variant
from pysim.scenario.class_graph import class_graph
from pysim.scenario.class_scanner import with_pictures_blanked
from pysim.scenario.library import library, library_folder
from pysim.scenario.snapshot import snapshot
from pysim.scenario.sources import locate

FILES = {
    "package.mo": 'package Shop constant Real offset = 1; type Length = Real(unit = "m"); end Shop;',
    "scale.mo": "within Shop; function scale input Real x; output Real y; algorithm y := 2 * x; end scale;",
    "Base.mo": """within Shop;
        partial model Base
          parameter Length size = 3 "Size" annotation (Dialog(group = "Shape"));
          Real x, y;
        equation
          x = scale(size) * time + offset;
        end Base;""",
    "Parts/package.mo": "within Shop; package Parts end Parts;",
    "Parts/Plain.mo": """within Shop.Parts;
        model Plain
          extends Base;
        equation
          y = x;
          annotation (Icon(graphics = {Line(points = {{0, 0}, {1, 1}})}), Documentation(info = "Plain"));
        end Plain;""",
    "Parts/Double.mo": "within Shop.Parts; model Double extends Base; equation y = 2 * x; end Double;",
    "Rig.mo": """within Shop;
        model Rig
          replaceable Parts.Plain part constrainedby Base annotation (Placement(visible = true));
          annotation (experiment(StopTime = 1));
        end Rig;""",
}
HIDING = "partial model Base extends Shop.Base(size = 4); end Base;"


class Shop:
    def __init__(self, folder):
        self.folder = folder
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def run(self, **values):
        return pysim.simulate(self.folder, values, model="Rig")

    def info(self):
        return pysim.info(self.folder, model="Rig")


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "Shop")


@pytest.fixture
def translations(monkeypatch):
    """The classes of each variant that omc translates."""
    made, generate = [], Compiler.generate

    def noting(compiler, variant, outline):
        made.append(dict(variant.classes))
        return generate(compiler, variant, outline)

    monkeypatch.setattr(Compiler, "generate", noting)
    return made


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("Base.mo", "time + offset", "time - offset", 5),
        ("scale.mo", "2 * x", "4 * x", 13),
        ("package.mo", "offset = 1", "offset = 10", 16),
        ("Rig.mo", "StopTime = 1", "StopTime = 2", 13),
        ("Parts/package.mo", "package Parts", f"package Parts {HIDING}", 9),
    ],
    ids=["base class", "function", "constant", "experiment", "hiding in the package's file"],
)
def test_an_edit_is_picked_up(shop, file, old, new, expected):
    assert shop.run().final["part.y"] == pytest.approx(7)
    shop.edit(file, old, new)
    assert shop.run().final["part.y"] == pytest.approx(expected)


def test_a_new_file_that_hides_a_class_is_picked_up(shop):
    assert shop.run().final["part.y"] == pytest.approx(7)
    shop.write("Parts/Base.mo", f"within Shop.Parts; {HIDING}")
    assert shop.run().final["part.y"] == pytest.approx(9)


def test_units_descriptions_dialogs_and_new_choices_are_picked_up(shop):
    assert shop.info().loc["part.size", ["unit", "description"]].tolist() == ["m", "Size"]
    shop.edit("package.mo", '"m"', '"kg"')
    assert shop.run().parameters["part.size"] == 3 and shop.info().loc["part.size", "unit"] == "kg"
    shop.edit("Base.mo", '"Size"', '"Mass"')
    assert shop.info().loc["part.size", "description"] == "Mass"
    shop.write("Parts/Triple.mo", FILES["Parts/Double.mo"].replace("Double", "Triple").replace("2", "3"))
    assert set(shop.info().loc["part", "choices"]) == {"Plain", "Double", "Triple"}
    shop.edit("Base.mo", 'group = "Shape"', "enable = false")
    with pytest.raises(pysim.InputError, match=r"part\.size"):
        shop.run(**{"part.size": 1})


def test_only_the_variants_that_use_an_edit_are_translated(own_cache, shop, translations):
    def finals():
        return [shop.run(part=part).final["part.y"] for part in ("Plain", "Double")]

    assert finals() == pytest.approx([7, 14]) and len(translations) == 2
    translations.clear()
    shop.edit("Parts/Plain.mo", 'info = "Plain"', 'info = "Plain and simple"')
    shop.edit("Parts/Plain.mo", "{1, 1}", "{2, 2}")
    shop.edit("Rig.mo", " annotation (Placement(visible = true))", "")
    shop.edit("Base.mo", "x = scale(size)", "// A remark\n x=scale( size )")
    shop.write("Unused.mo", "within Shop; model Unused Real z = time; end Unused;")
    assert finals() == pytest.approx([7, 14]) and translations == []
    shop.edit("Parts/Double.mo", "2 * x", "3 * x")
    assert finals() == pytest.approx([7, 21]) and translations == [{"part": "Shop.Parts.Double"}]
    translations.clear()
    shop.edit("Parts/Plain.mo", "y = x", "y = -x")
    assert finals() == pytest.approx([-7, 21]) and translations == [{}]


def test_a_default_class_counts_where_a_value_brings_it_back(shop):
    shop.edit(
        "Rig.mo",
        "replaceable Parts.Plain part constrainedby Base",
        """parameter Integer count = 0;
        model Holder replaceable Parts.Plain part constrainedby Base; end Holder;
        Holder holders[count];
        Real total = sum(holders.part.y)""",
    )
    assert shop.run(count=2).final["total"] == pytest.approx(14)
    shop.edit("Parts/Plain.mo", "y = x", "y = -x")
    assert shop.run(count=2).final["total"] == pytest.approx(-14)


def test_a_class_that_is_redeclared_twice_does_not_count(own_cache, shop, translations):
    shop.write("Stand.mo", FILES["Rig.mo"].replace("Rig", "Stand"))
    shop.write(
        "Rig.mo", "within Shop; model Rig extends Stand(redeclare replaceable Parts.Double part); end Rig;"
    )
    assert shop.run(part="Plain").final["part.y"] == pytest.approx(7)
    shop.edit("Parts/Double.mo", "2 * x", "3 * x")
    assert shop.run(part="Plain").final["part.y"] == pytest.approx(7) and len(translations) == 1
    assert shop.run().final["part.y"] == pytest.approx(21)


def test_an_optional_part_counts_only_while_it_is_on(own_cache, shop, translations):
    optional = """parameter Boolean spare = false annotation (Evaluate = true);
        replaceable Parts.Double extra if spare constrainedby Base;"""
    shop.edit("Rig.mo", "model Rig", f"model Rig {optional}")
    assert shop.run().final["part.y"] == pytest.approx(7)
    assert shop.run(spare=True).final["extra.y"] == pytest.approx(14)
    translations.clear()
    shop.edit("Parts/Double.mo", "2 * x", "3 * x")
    assert shop.run().final["part.y"] == pytest.approx(7) and translations == []
    assert shop.run(spare=True).final["extra.y"] == pytest.approx(21)


@pytest.mark.parametrize(
    ("file", "old", "new"), [("Parts/Double.mo", "(1)", "(2)"), ("scale.mo", "2 *", "4 *")]
)
def test_the_constants_of_a_part_that_is_off_still_count(shop, file, old, new):
    shop.edit("Base.mo", "Real x, y;", "Real x, y; constant Integer count = 1;")
    shop.edit("Parts/Double.mo", "extends Base;", "extends Base(count = integer(scale(1)));")
    sized = """parameter Boolean spare = false;
        replaceable Parts.Double extra if spare constrainedby Base;
        Real times[extra.count] = fill(time, size(times, 1)), total = sum(times);"""
    shop.edit("Rig.mo", "model Rig", f"model Rig {sized}")
    assert shop.run().final["total"] == pytest.approx(2)
    shop.edit(file, old, new)
    assert shop.run().final["total"] == pytest.approx(4)


def test_an_optional_part_counts_if_one_element_of_an_array_has_it(shop):
    holders = """model Holder
          parameter Boolean spare = false;
          replaceable Parts.Double extra if spare constrainedby Base;
        end Holder;
        Holder holders[2](spare = {false, true});"""
    shop.edit("Rig.mo", "model Rig", f"model Rig {holders}")
    assert shop.run().final["holders[2].extra.y"] == pytest.approx(14)
    shop.edit("Parts/Double.mo", "2 * x", "3 * x")
    assert shop.run().final["holders[2].extra.y"] == pytest.approx(21)


def test_a_constant_table_inside_a_function_is_picked_up(model_file):
    text = """model M
        function pick input Real x; output Real y; protected constant Real rows[3] = {1.5, 2.5, LAST};
        algorithm y := 0; for row in 1:integer(x) + 2 loop y := y + rows[row]; end for; end pick;
        Real y = pick(time * 1.5);
        end M;"""
    for last in (3.5, 4.5):
        assert pysim.simulate(model_file(text.replace("LAST", str(last)))).final["y"] == 4 + last


@pytest.mark.parametrize("place", ["Parts", "Resources"])
def test_a_short_class_counts_wherever_it_lies(shop, place):
    shop.write(f"{place}/package.mo", f"within Shop; package {place} end {place};")
    shop.write(f"{place}/Alias.mo", f"within Shop.{place}; model Alias = Shop.Parts.Double(size = 4);")
    shop.edit("Rig.mo", "Parts.Plain", f"{place}.Alias")
    assert shop.run().final["part.y"] == pytest.approx(18)
    shop.edit(f"{place}/Alias.mo", "size = 4", "size = 5")
    assert shop.run().final["part.y"] == pytest.approx(22)


def test_all_the_text_counts_if_a_class_is_not_where_its_file_is(shop):
    assert not class_graph([snapshot(shop.folder)]).unread_digest
    shop.edit("Parts/Plain.mo", "within Shop.Parts;", "")
    assert class_graph([snapshot(shop.folder)]).unread_digest


def test_a_warning_keeps_up_with_its_line(model_file):
    for blank_lines in (0, 3):
        text = "\n" * blank_lines + "model M\n parameter Real k(start = 1); Real y = k * time; end M;"
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            pysim.build(model_file(text))
        assert any(f"M.mo, line {blank_lines + 2}:" in str(each.message) for each in caught)


def test_a_mistake_in_an_edit_is_reported(shop):
    shop.run()
    shop.edit("Parts/Plain.mo", "end Plain;", "end Plane;")
    with pytest.raises(pysim.InputError, match=r"Plain\.mo"):
        shop.run()


@pytest.mark.parametrize(
    "use",
    [
        "model M import P.Q.*; Real y = f(time); end M;",
        "model M import P.Q.{f}; Real y = f(time); end M;",
        "model M import g = P.Q.f; Real y = g(time); end M;",
        "model M import R = P.Q; Real y = R.f(time); end M;",
        "import P.Q.f; model M Real y = f(time); end M;",
        "package R extends Q; end R; model M Real y = R.f(time); end M;",
        "package R = Q; model M Real y = .P.R.f(time); end M;",
        "model N replaceable package R = P.Q; Real y = R.f(time); end N; model M N n; end M;",
        "model M Real y; equation if true then y = Q.f(time); end if; end M;",
        "model M Real y; algorithm for i in 1:2 loop y := Q.f(time); end for; end M;",
        "function g annotation (derivative = Q.f); end g; model M Real y = g(time); end M;",
        "function 'a b' = Q.f; model M Real y = 'a b'(time) \"end M; annotation(Icon(\"; end M;",
        "package R extends Q; redeclare function g = f; end R; model M Real y = R.h(time); end M;",
    ],
)
def test_every_way_of_naming_a_function_leads_to_it(tmp_path, use):
    def digest(used, unused):
        file = tmp_path / f"P{used}{unused}.mo"
        file.write_text(f"""package P
            package Q
              function f algorithm y := {used}; end f;
              function other algorithm y := {unused}; end other;
            end Q;
            {use}
            end P;""")
        graph = class_graph([snapshot(file)])
        return graph.digest(graph.named_in("P.M"))

    assert digest(1, 1) == digest(1, 2) != digest(2, 1)


def test_a_resource_counts_only_for_models_that_may_read_it(shop):
    def digests():
        graph = class_graph([snapshot(shop.folder)])
        return [graph.digest(graph.named_in(name)) for name in ("Shop.Rig", "Shop.Reader")]

    shop.write("Reader.mo", 'within Shop; model Reader String s = "modelica://Shop/Resources/a"; end Reader;')
    shop.write("Resources/a", "1")
    rig, reader = digests()
    shop.write("Resources/a", "2")
    assert digests()[0] == rig and digests()[1] != reader


def test_in_the_library_a_differential_reaches_only_its_own_presets(tmp_path):
    assert not class_graph([library()]).unread_digest
    copy = shutil.copytree(library_folder(), tmp_path / "Drivetrain")

    def keys():
        names = [f"Drivetrain.Examples.{name}" for name in ("IceViscous", "IceOpen", "Acceleration")]
        return [CacheKeys(locate(copy, name)).model(Variant(), name, ()) for name in names]

    before, viscous = keys(), copy / "Differentials/Viscous.mo"
    viscous.write_text(viscous.read_text().replace("<p>", "<p> "))
    assert keys() == before
    viscous.write_text(viscous.read_text().replace("stuck = false", "stuck = time < 0"))
    assert [now == then for now, then in zip(keys(), before, strict=True)] == [False, True, True]


def test_a_build_leaves_out_the_pictures_and_nothing_else():
    outlines = []
    for with_pictures in (True, False):
        with Compiler(locate("acceleration", None), with_pictures=with_pictures) as compiler:
            outlines.append(compiler.outline(Variant())[0].as_json())
    assert outlines[0] == outlines[1]
    text = library().text("Vehicles/Car.mo")
    blanked = with_pictures_blanked(text)
    assert "Placement" not in blanked and blanked.count("\n") == text.count("\n")
