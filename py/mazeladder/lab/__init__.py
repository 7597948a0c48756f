"""The Lab: exercises, and a checker that judges what a student's code does."""
