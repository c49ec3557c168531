"""The landscape of two features: hills over a floor that holds the flat picture."""
