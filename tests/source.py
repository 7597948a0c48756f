"""The project's own files, for tests that read them or build from a copy."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def source_files(folder, *endings):
    return sorted(path for path in (ROOT / folder).rglob("*") if path.suffix in endings)


def copy_source(target):
    """A build in the copy does not rewrite the site that is under test."""
    listing = ["git", "ls-files", "-co", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    (target / "node_modules").symlink_to(ROOT / "node_modules")
    return target
