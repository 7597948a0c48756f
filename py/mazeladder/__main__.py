"""Lets `python -m mazeladder` stand in for the command."""

from mazeladder.cli import main

raise SystemExit(main())
