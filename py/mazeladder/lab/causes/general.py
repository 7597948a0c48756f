"""Causes that any exercise can have."""

import ast
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from types import FrameType, FunctionType
from typing import Any

from mazeladder.lab.causes.evidence import Evidence
from mazeladder.lab.check import Check
from mazeladder.lab.running.rewriting import parse
from mazeladder.lab.running.student import Program
from mazeladder.lab.trial import Trial
from mazeladder.lab.values import Describer, is_data
from mazeladder.messages import listed, tr

_LAST_LINES = 200


def why_missing(name: str, source: str) -> Iterator[str]:
    tree = parse(source)
    defined = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    lines = {node.name: node.lineno for node in defined}
    if any(node.name == name and node not in tree.body for node in defined):
        yield tr("at line {line} it is indented inside something else.", line=lines[name])
    for spelt in get_close_matches(name, lines.keys() - {name}, 1, 0.7):
        yield tr("line {line} spells it {name}.", line=lines[spelt], name=spelt)


def why_remembered(check: Check[Any], program: Program, after: tuple[Any, ...]) -> Iterator[str]:
    fresh, used = (_lasting_values(Trial(check, program, cases)) for cases in ((), after))
    if names := [name for name in used if used[name] != fresh.get(name)]:
        yield tr(
            "an earlier call left something in {names}. A global, a class attribute or a default "
            "argument is made only once.",
            names=listed(names),
        )


def _lasting_values(trial: Trial) -> dict[str, str]:
    values = dict(vars(trial.student.module))
    for value in list(values.values()):
        if isinstance(value, type) and value.__module__ == "student":
            values |= {f"{value.__name__}.{name}": held for name, held in vars(value).items()}
    for value in list(values.values()):
        if isinstance(value, FunctionType) and value.__defaults__:
            names = value.__code__.co_varnames[: value.__code__.co_argcount]
            values |= dict(zip(names[::-1], value.__defaults__[::-1], strict=False))
    text = Describer().text
    return {name: text(held) for name, held in values.items() if is_data(held) and "__" not in name}


def why_none(evidence: Evidence) -> Iterator[str]:
    if evidence.answer is not None or not evidence.definition:
        return
    exits = (node for node in ast.walk(evidence.definition) if isinstance(node, ast.Return))
    if not any(node.value for node in exits):
        yield (
            tr("it prints, but has no return. The answer must be returned.")
            if evidence.printed
            else tr("it has no return for its answer.")
        )


def why_unused(evidence: Evidence, place: int) -> Iterator[str]:
    """For an argument without which no answer can be right."""
    if evidence.definition and len(arguments := evidence.definition.args.args) > place:
        name = arguments[place].arg
        if all(getattr(node, "id", "") != name for node in ast.walk(evidence.definition)):
            yield tr("it never looks at {name}.", name=name)


def why_endless(evidence: Evidence) -> Iterator[str]:
    """For a loop that the run never leaves."""
    if evidence.finding.kind != "endless":
        return
    describer = Describer()

    def variables(frame: FrameType, _: object) -> str:
        return describer.text(dict(frame.f_locals), depth=3, most=40)

    last = evidence.watch(variables)[-_LAST_LINES:]
    # The call that was seen most often holds the loop. Those that it makes come and go.
    frames = Counter(sighting.frame for sighting in last)
    own = [sighting for sighting in last if frames[sighting.frame] == max(frames.values())]
    lines = [sighting.line for sighting in own]
    loops = [
        loop
        for loop in ast.walk(evidence.tree)
        if isinstance(loop, ast.While)
        and loop.lineno == min(lines, default=0)
        and loop.lineno <= (evidence.finding.line or 0) <= (loop.end_lineno or 0)
    ]
    for loop in loops[-1:]:
        for node in loop.body:
            match node:
                case ast.Assign([ast.Name(name)], ast.Subscript(table, ast.Name(key))) if (
                    key == name
                ):
                    yield tr(
                        "the loop at line {line} follows {table} round in a circle, and so never "
                        "meets its end.",
                        line=loop.lineno,
                        table=ast.unparse(table),
                    )
        turns = [sighting.seen for sighting in own if sighting.line == loop.lineno]
        if len(turns) > 3 and len(set(turns)) == 1:
            yield tr("no variable changes as the loop at line {line} goes round.", line=loop.lineno)
