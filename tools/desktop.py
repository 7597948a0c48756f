"""A hidden screen with a real keyboard. Run as a program, it installs what that needs on Debian."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tools.debian import install, is_root_on_debian

_PACKAGES = {"Xvfb": "xvfb", "xdotool": "xdotool"}


def missing_packages() -> list[str]:
    return [package for program, package in _PACKAGES.items() if not shutil.which(program)]


@contextmanager
def hidden_display() -> Iterator[str]:
    """Gives its name, such as ":1". Xvfb picks a free number, and prints it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def xdotool(display: str, *arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], env=os.environ | {"DISPLAY": display}, check=True)


if __name__ == "__main__" and missing_packages() and is_root_on_debian():
    install(*missing_packages())
