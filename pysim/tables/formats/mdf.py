"""ASAM MDF 3 and 4, once the bus traffic in them has been decoded into signals."""

import io
from typing import Any

from pysim.errors import InputError
from pysim.tables.collecting import Channel, from_channels
from pysim.tables.table import Table

SIGNATURES = (b"MDF     ", b"UnFinMF ")
_BUS_FRAMES = ("CAN_", "LIN_", "FLX_", "ETH_")


def read_mdf(data: bytes, source: str) -> Table:
    try:
        from asammdf import MDF
    except ImportError:
        raise InputError(f'Reading {source} needs asammdf: pip install "drivetrain-pysim[mdf]"') from None

    try:
        file: Any
        with MDF(io.BytesIO(data)) as file:
            wanted = [
                (None, group_index, index)
                for group_index, group in enumerate(file.groups)
                for index, channel in enumerate(group.channels)
                if index != file.masters_db.get(group_index) and not _is_bus_frame(channel.name)
            ]
            # A gear is wanted as its number, and not as the word that stands for it.
            signals = file.select(
                wanted, ignore_value2text_conversions=True, validate=True, copy_master=False
            )
    except Exception as error:  # asammdf raises many kinds.
        raise InputError(f"Cannot read {source} as ASAM MDF: {error}.") from None
    channels = [
        Channel(signal.name, signal.unit.strip(), signal.timestamps, signal.samples)
        for signal in signals
        if signal.samples.ndim == 1 and signal.samples.size and signal.samples.dtype.kind in "fiub"
    ]
    if not channels:
        raise InputError(
            f"{source} has no signals. If it holds raw bus traffic, decode it with the car's DBC file first, "
            "for example with asammdf's bus logging."
        )
    return from_channels(channels, source)


def _is_bus_frame(name: str) -> bool:
    return name.startswith(_BUS_FRAMES) and "Frame" in name
