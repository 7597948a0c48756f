"""The modules that a student may import. The page has these, so the command allows no others."""

MODULES = (
    *("__future__", "abc", "argparse", "array", "ast", "base64", "bisect", "builtins", "calendar"),
    *("cmath", "codecs", "collections", "collections.abc", "colorsys", "contextlib", "copy", "csv"),
    *("dataclasses", "datetime", "decimal", "difflib", "doctest", "enum", "fileinput", "fnmatch"),
    *("fractions", "functools", "gc", "getopt", "glob", "graphlib", "hashlib", "heapq"),
    *("importlib", "inspect", "io", "itertools", "json", "keyword", "locale", "logging", "math"),
    *("multiprocessing", "numbers", "operator", "os", "os.path", "pathlib", "pickle", "platform"),
    *("pprint", "queue", "random", "re", "reprlib", "secrets", "shutil", "signal", "statistics"),
    *("string", "struct", "subprocess", "sys", "tempfile", "textwrap", "threading", "time"),
    *("timeit", "traceback", "types", "typing", "unicodedata", "unittest", "unittest.mock", "uuid"),
    *("warnings", "weakref", "zlib"),
)
