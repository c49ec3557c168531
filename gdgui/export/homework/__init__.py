"""Homework as pages, and as the files of a folder."""
