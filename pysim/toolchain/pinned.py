"""The OpenModelica that pysim installs, and how its folder is known."""

PINNED_VERSION = "1.27.1"
FOLDER_NAME = f"openmodelica-{PINNED_VERSION}"
# Written last, so that an interrupted installation is never used.
COMPLETE_MARK = "pysim-complete"
