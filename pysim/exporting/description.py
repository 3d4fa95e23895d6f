"""Turn the compiled model's description into the exported FMU's."""

from collections.abc import Collection
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from pysim import __version__
from pysim.exporting.tables import list_table_elements
from pysim.model.plan import Plan

_BOTH_SIDES = {"canNotUseMemoryManagementFunctions": "true"}


def model_description(plan: Plan, identifier: str, guid: str, outputs: Collection[str]) -> bytes:
    root = ElementTree.parse(plan.model.folder / "modelDescription.xml").getroot()
    root.attrib.pop("generationDateAndTime", None)
    root.attrib.update(
        modelName=plan.name,
        guid=guid,
        description=plan.model.description,
        generationTool=f"pysim {__version__}, from {root.get('generationTool', 'an FMU')}",
    )
    _declare_interfaces(root, identifier)
    _declare_experiment(root, plan)
    _set_start_values(root.findall("ModelVariables/ScalarVariable"), plan)
    list_table_elements(root, plan)
    variables = root.findall("ModelVariables/ScalarVariable")
    for variable in variables:
        is_plain = variable.get("causality", "local") == "local"
        if (
            variable.get("name") in outputs
            and is_plain
            and _variability(variable) in ("continuous", "discrete")
        ):
            variable.set("causality", "output")
    _list_unknowns(root, variables)
    ElementTree.indent(root)
    content: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return content


def _declare_interfaces(root: Element, identifier: str) -> None:
    once = root.find("ModelExchange[@canBeInstantiatedOnlyOncePerProcess='true']") is not None
    _remove(root, "ModelExchange", "CoSimulation", "LogCategories")
    shared = {
        "modelIdentifier": identifier,
        **_BOTH_SIDES,
        "canBeInstantiatedOnlyOncePerProcess": _boolean(once),
    }
    root.insert(0, Element("ModelExchange", shared))
    root.insert(1, Element("CoSimulation", shared, canHandleVariableCommunicationStepSize="true"))


def _declare_experiment(root: Element, plan: Plan) -> None:
    _remove(root, "DefaultExperiment")
    numbers = {
        "startTime": plan.start_time,
        "stopTime": plan.stop_time,
        "tolerance": plan.tolerance,
        "stepSize": plan.interval,
    }
    place = next(i for i, child in enumerate(root) if child.tag in ("VendorAnnotations", "ModelVariables"))
    root.insert(place, Element("DefaultExperiment", {name: repr(float(x)) for name, x in numbers.items()}))


def _set_start_values(variables: list[Element], plan: Plan) -> None:
    known = plan.model.variables
    values: dict[tuple[str, int], float] = {
        (known[name].type, known[name].reference): value for name, value in plan.values.items()
    }
    for variable in variables:
        typed, ours = variable[0], known.get(variable.attrib["name"])
        value = values.get((typed.tag, int(variable.attrib["valueReference"])))
        if value is not None and "start" in typed.attrib:
            write = {"Real": lambda x: repr(float(x)), "Boolean": _boolean}.get(
                typed.tag, lambda x: str(int(x))
            )
            typed.set("start", write(value))
        if ours and ours.role == "calculated" and variable.get("causality") == "parameter":
            # It is compiled in, so an importer must not offer to set it.
            variable.attrib.update(causality="calculatedParameter", initial="calculated")
            typed.attrib.pop("start", None)


def _list_unknowns(root: Element, variables: list[Element]) -> None:
    """Write the lists of outputs and initial unknowns. Where none is stated, all dependencies are assumed."""
    interface = root.find("ModelStructure")
    assert interface is not None
    derivatives = {int(unknown.attrib["index"]) for unknown in interface.findall("Derivatives/Unknown")}
    states = {int(variables[index - 1][0].attrib["derivative"]) for index in derivatives}
    _remove(interface, "Outputs", "InitialUnknowns")
    outputs, initial_unknowns = Element("Outputs"), Element("InitialUnknowns")
    for index, variable in enumerate(variables, 1):
        causality = variable.get("causality")
        if causality == "output":
            unknown = SubElement(outputs, "Unknown", index=str(index))
            if index in states:
                # No input feeds through, so an importer may close a control loop over it.
                unknown.attrib.update(dependencies=str(index), dependenciesKind="dependent")
        is_wanted = causality in ("output", "calculatedParameter") or index in states or index in derivatives
        if is_wanted and variable.get("initial") != "exact" and _variability(variable) != "constant":
            SubElement(initial_unknowns, "Unknown", index=str(index))
    if len(outputs):
        interface.insert(0, outputs)
    if len(initial_unknowns):
        interface.append(initial_unknowns)


def _variability(variable: Element) -> str:
    return variable.get("variability", "continuous")


def _remove(parent: Element, *tags: str) -> None:
    parent[:] = [child for child in parent if child.tag not in tags]


def _boolean(value: float) -> str:
    return "true" if value else "false"
