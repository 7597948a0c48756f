"""The work that the command and the library share. It needs files, fonts or processes."""
