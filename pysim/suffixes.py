"""Tell a table or a log by the end of its name, without loading the libraries that read one."""

import os
import re

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MDF_SUFFIXES = (".mf4", ".mdf")
# What each is, and the export that can be read.
CLOSED_FORMATS = {
    ".ld": "in MoTeC's own format. In i2, choose File, Export Data, and save it as CSV or MATLAB.",
    ".ldx": "MoTeC's list of laps, and holds no channels. In i2, export the log as CSV or MATLAB.",
    **dict.fromkeys((".xrk", ".xrz", ".drk"), "in AiM's own format. In Race Studio, export it as CSV."),
    ".ibt": "iRacing telemetry. Convert it with Mu, to CSV or for MoTeC i2, which exports CSV.",
    ".rcz": "a RaceChrono archive. In RaceChrono, export the session as CSV or VBO.",
    ".mlg": "a binary MegaLogViewer log. In MegaLogViewer, save it as .msl or CSV.",
}
_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".log", ".msl", ".lut", ".vbo")
_SUFFIXES = (*_TEXT_SUFFIXES, ".parquet", ".mat", *WORKBOOK_SUFFIXES, *MDF_SUFFIXES, *CLOSED_FORMATS)
# A workbook's name may be followed by #SHEET.
_TABLE_NAME = re.compile(rf".+({'|'.join(map(re.escape, _SUFFIXES))})(#.+)?", re.IGNORECASE)


def names_table(given: object) -> bool:
    return isinstance(given, str | os.PathLike) and bool(_TABLE_NAME.fullmatch(os.fspath(given).strip()))
