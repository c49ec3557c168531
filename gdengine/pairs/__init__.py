"""The few features of a table that separate its classes best."""

from gdengine.pairs.ranking import BestColumns, are_usable, best_columns, best_projection, rank_pairs, with_columns
