"""An analysis in words and numbers, as blocks that panels, slides and the text report all show. No Qt."""
