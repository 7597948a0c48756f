"""Why a student's code is wrong. A cause is named only when a run has shown it."""
