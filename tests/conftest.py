import os
from pathlib import Path

import pytest
from hypothesis import settings

from mazeladder.cli import main

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def knuth_file():
    path = Path(os.environ.get("REFERENCE_DATA", "missing"), "sgb-words.txt")
    if not path.is_file():
        pytest.skip("REFERENCE_DATA does not name a folder that holds sgb-words.txt")
    return path


@pytest.fixture
def command(capfd):
    """Runs the command, and gives its status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capfd.readouterr()

    return run
