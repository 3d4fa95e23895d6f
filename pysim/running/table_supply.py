"""Hand a plan's tables to the look-up blocks inside an instance, as drivetrain_tables.h describes."""

from ctypes import CDLL, Structure, c_char_p, c_int, c_void_p

from pysim.model.table_data import NO_TABLES, TableData
from pysim.model.variant import CLASS_NAME


class _Rows(Structure):
    _fields_ = (("name", c_char_p), ("cells", c_void_p), ("rows", c_int))


class TableSupply:
    """The model reads the tables where they are, so this keeps them until it is given others."""

    def __init__(self, library: CDLL) -> None:
        self._library = library
        self._tables = NO_TABLES

    def offer(self, tables: TableData) -> None:
        if tables is self._tables or not (tables.blocks or self._tables.blocks):
            return
        listed = [
            _Rows(f"{CLASS_NAME}.{block}".encode(), cells.ctypes.data, cells.shape[1])
            for block, cells in tables.cells.items()
        ]
        self._tables, self._rows = tables, (_Rows * len(listed))(*listed)
        supply = self._library.drivetrain_supply_tables
        supply.restype = None
        supply(self._rows, len(listed))
