"""Three features: the box on show, its projection, and the decision surfaces inside it as meshes."""
