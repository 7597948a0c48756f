import json
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from mazeladder import make_maze
from tests.source import copy_source


@pytest.mark.pyodide
def test_an_installed_wheel_works_from_any_folder_without_node(tmp_path):
    source = copy_source(tmp_path / "source")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    (wheel,) = (source / "dist").glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "block" in name]
    target = tmp_path / "installed"
    install = ["install", "--quiet", "--no-deps", "--no-index", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)

    options = {"cwd": tmp_path, "env": {"PYTHONPATH": str(target), "PATH": ""}, "text": True}

    def run(*arguments):
        return subprocess.check_output([target / "bin/mazeladder", *arguments], **options)

    assert json.loads(run("maze", "--seed", "a", "--format", "json")) == make_maze(seed="a")
    assert run("ladder", "cat", "cot") == "cat -> cot\n"
    run("print", "ladders", "--words", "es", "--lang", "es", "--count", "1", "--out", "es.pdf")
    assert b"/Lang (es)" in (tmp_path / "es.pdf").read_bytes()
    run("site", "copy")
    page = (target / "mazeladder/data/site/index.html").read_bytes()
    assert (tmp_path / "copy/index.html").read_bytes() == page
    serve = [target / "bin/mazeladder", "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **options) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "//" in word)
            assert address.startswith("http://127.0.0.1:")
            assert urlopen(address).read() == page
        finally:
            server.terminate()
