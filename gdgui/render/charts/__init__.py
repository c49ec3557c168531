"""Charts that stand beside a figure or alone: graphs, small pictures of scenes, and tables."""
