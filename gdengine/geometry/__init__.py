"""Where each decision is made: along lines, and as regions and boundaries in the plane."""

from gdengine.geometry.plane import Arc, Partition, partition, whole_conic
