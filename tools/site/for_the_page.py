"""Writes into build/ what Python tells JavaScript: the catalogue, the types and the languages."""

import json
import shutil
from pathlib import Path

from mazeladder.catalogue import catalogue
from tools.site.bridge_types import bridge_types
from tools.site.languages import compile_language


def main() -> None:
    build = Path("build")
    shutil.rmtree(build / "languages", ignore_errors=True)
    (build / "languages").mkdir(parents=True)
    (build / "catalogue.json").write_text(json.dumps(catalogue(), indent=2))
    (build / "bridge.d.ts").write_text(bridge_types())
    for path in Path("languages").glob("*.po"):
        for_python, for_the_page = compile_language(path)
        tag = path.stem.replace("_", "-")  # gettext writes pt_BR, and browsers pt-BR.
        (build / "languages" / f"{tag}.mo").write_bytes(for_python)
        (build / "languages" / f"{tag}.json").write_text(for_the_page, encoding="utf-8")


if __name__ == "__main__":
    main()
