"""Exercises to practise on, and a student's attempt at one."""
