"""Where each decision is made: along lines, and as regions and boundaries in the plane."""

from gdengine.geometry.plane import Arc, Partition, partition

__all__ = ["Arc", "Partition", "partition"]
