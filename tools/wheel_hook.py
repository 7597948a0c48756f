"""Builds the site while a wheel is made, so that the wheel needs no Node to be used."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the built site, word lists, font, pictures and languages to the package."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout uses its own folders.
        root = Path(self.root)
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building the wheel needs Node 20 or later, with npm.")
        if not (root / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--include=dev"], cwd=root, check=True)
        environment = os.environ | {"SITE_PYTHON": sys.executable}
        subprocess.run([npm, "run", "build"], cwd=root, env=environment, check=True)
        for folder in map(root.joinpath, ("site", "wordlists", "art", "build/languages")):
            build_data["force_include"][str(folder)] = f"mazeladder/data/{folder.name}"
