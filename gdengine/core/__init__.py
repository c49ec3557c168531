"""The values that every other package builds on: Gaussians, points, quadrics and projections."""
