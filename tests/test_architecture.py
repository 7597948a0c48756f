"""What docs/reference/architecture.md says of imports and styles."""

import ast
import re

from tests.source import ROOT, source_files

# A part may import only itself, and parts in the layers below its own.
PYTHON_LAYERS = [
    "__main__",
    "__init__ cli",
    "library bridge catalogue",
    "local",
    "backup",
    "lab worksheets",
    "timeline challenges",
    "maze ladder",
    "words",
    "paper",
    "languages",
    "graph links text",
    "on_demand",
    "files",
    "errors",
    "buffers chance jobs limits messages",
]
JAVASCRIPT_LAYERS = [
    "main",
    "head-start app",
    "maze ladder print lab trail help about",
    "offline timeline progress",
    "draw",
    "ui",
    "python",
    "messages store",
]


def python_imports():
    package = ROOT / "py/mazeladder"
    for path in source_files(package, ".py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for name in (start + alias.name for alias in node.names):
                    if name.startswith("mazeladder."):
                        yield path, part_of(path, package), name.split(".")[1]


def javascript_imports():
    """Types in comments and style sheets count too."""
    for path in source_files("js", ".js", ".jsx"):
        for name in re.findall(
            r'(?:from |import[ (])"(\.[^"]*)"', path.read_text(encoding="utf-8")
        ):
            if (target := (path.parent / name).resolve()).is_relative_to(ROOT / "js"):
                yield path, part_of(path, ROOT / "js"), part_of(target, ROOT / "js")


def part_of(path, folder):
    return path.relative_to(folder).parts[0].split(".")[0]


def not_downwards(imports, layers):
    depth = {part: index for index, layer in enumerate(layers) for part in layer.split()}
    imports = list(imports)
    assert {part for _, *parts in imports for part in parts} == set(depth)
    return [f"{path} imports {b}" for path, a, b in imports if a != b and depth[b] <= depth[a]]


def test_python_imports_point_down():
    assert not_downwards(python_imports(), PYTHON_LAYERS) == []


def test_javascript_imports_point_down_and_no_screen_imports_another():
    assert not_downwards(javascript_imports(), JAVASCRIPT_LAYERS) == []


def test_styles_name_no_side_of_the_screen():
    sided = re.compile(
        r"^\s*([a-z-]+-)?(left|right|top|bottom)(-[a-z-]+)?:.*"
        r"|(text-align|float|clear): (left|right)"
        r"|(margin|padding|inset):( [^\s(),;]+){4};",
        re.MULTILINE,
    )
    texts = {path: path.read_text(encoding="utf-8") for path in source_files("js", ".css")}
    assert [(path, found[0]) for path in texts for found in sided.finditer(texts[path])] == []
