"""The notices, against what the real Pyodide holds."""

from tests.source import ROOT

# A name that shows a work to be in Pyodide's files, and words that only its own licence has.
LINKED = {
    "emscripten": (b"emscripten_", "Emscripten authors"),
    "musl": (b"__uflow", "Rich Felker"),
    "llvm": (b"libcxxabi", "LLVM Exceptions to the Apache 2.0 License"),
    "mini-lz4": (b"MiniLZ4", "Pierre Curto"),
    "error-stack-parser": (b"ErrorStackParser", "Eric Wendelin"),
    "libffi": (b"ffi_prep_cif", "Anthony Green"),
    "expat": (b"expat_2.", "Thai Open Source Software Center"),
    "zstandard": (b"ZSTD_compress", "Meta Platforms"),
    "pyzstd": (b"PyInit__zstd", "Ma Lin"),
    "zlib": (b"deflate_copyright", "Jean-loup Gailly"),
    "bzip2": (b"BZ2_bzCompress", "Julian R Seward"),
    "xz": (b"lzma_code", "liblzma is in the public domain"),
    "sqlite": (b"sqlite3_open", "D. Richard Hipp"),
    "hacl": (b"Hacl_Hash", "HACL* Contributors"),
    "mpdecimal": (b"libmpdec", "Stefan Krah"),
    "mimalloc": (b"mimalloc: ", "Daan Leijen"),
    "parts-of-python": (b"PyInit__random", "Makoto Matsumoto"),
    "unicode": (b"PyInit_unicodedata", "Unicode, Inc."),
}


def test_the_built_notices_hold_the_licence_of_each_work_in_pyodide():
    files = (ROOT / "node_modules/pyodide").glob("pyodide.asm.*")
    pyodide = b"".join(file.read_bytes() for file in files)
    notices = (ROOT / "site/notices.txt").read_text(encoding="utf-8")
    texts = {
        file.stem: file.read_text(encoding="utf-8")
        for file in (ROOT / "licences/in-pyodide").iterdir()
    }
    assert set(texts) == set(LINKED)
    for work, (sign, words) in LINKED.items():
        assert (sign in pyodide, words in texts[work], texts[work] in notices) == (True,) * 3, work
    assert "hiwire" in notices
