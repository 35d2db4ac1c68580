"""Holds a program to the flags and reports of a release. tests/README.md describes the data.

pins.py check PROGRAM FOLDER    lists what PROGRAM no longer does
pins.py record PROGRAM FOLDER   rewrites the folder's expectations from PROGRAM
"""

import ast
import csv
import functools
import json
import math
import operator
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
MANUAL = Path(__file__).resolve().parents[2] / "docs"
TOLERANCE = 1e-3  # Relative. Other processors round differently, most of all in training.
WIDTH = 120


@dataclass(frozen=True)
class Flag:
    name: str  # A positional's is its place, such as "#1".
    value: str  # "-" for none, "*" for any, or the choices, joined by "|". "..." follows a list's.
    default: str  # Or "required", or "-".

    def keeps(self, old: "Flag") -> bool:
        anything = "*..." if old.value.endswith("...") else "*"
        values = self.value in (anything, "*...") and old.value != "-"
        values = values or set(old.value.split("|")) <= set(self.value.split("|"))
        relaxed = old.default in ("required", "-") and self.default != "required"
        return values and (relaxed or self.default == old.default)


def help_text(program: str, command: str) -> str:
    words = [program, *([] if command == "ligar" else [command]), "--help"]
    return subprocess.run(words, capture_output=True, encoding="utf-8").stdout


def flags_of(program: str, command: str) -> Iterator[Flag]:
    # A long flag's description starts on the next line.
    text = re.sub(r"\n {10,}", "  ", help_text(program, command))
    places = 0
    for names, kind, rest in re.findall(r"^  (-\S+|[A-Z]+\b)((?: \S+)*)(.*)", text, re.M):
        words = kind.split()
        given = re.search(r"\[default: (.*?)\]", rest)
        default = "required" if "REQUIRED" in words else given[1] if given else "-"
        default = default.replace(" ", "_")  # flags.txt separates its columns by spaces.
        if not names.startswith("-"):
            places += 1
            names = f"#{places}:{names}"
        value = "-" if names.startswith("-") and not words else "*"
        if words and re.fullmatch(r"[a-z0-9|-]+", words[0]):
            value = words[0]
        elif kind.endswith("..."):
            value += "..."
        yield from (Flag(name, value, default) for name in names.split(","))


def record_flags(program: str) -> str:
    users: dict[Flag, list[str]] = {}
    for command in ["ligar", *re.findall(r"^  ([a-z]+)  ", help_text(program, "ligar"), re.M)]:
        for flag in flags_of(program, command):
            users.setdefault(flag, []).append(command)
    rows = [("flag", "value", "default", "commands")]
    for flag in sorted(users, key=lambda flag: flag.name):
        rows.append((flag.name, flag.value, flag.default, " ".join(users[flag])))
    return "".join("{:<20} {:<18} {:<10} {}\n".format(*row) for row in rows)


def check_flags(program: str, pinned: str) -> Iterator[str]:
    commands: dict[str, list[Flag]] = {}
    for name, value, default, *users in map(str.split, pinned.splitlines()[1:]):
        for command in users:
            commands.setdefault(command, []).append(Flag(name, value, default))
    for command, old_flags in commands.items():
        flags = {flag.name: flag for flag in flags_of(program, command)}
        for old in old_flags:
            new = flags.pop(old.name, None)
            if new is None or not new.keeps(old):
                yield f"{command}: {old} is now {new}"
        yield from (f"{command}: new {new}" for new in flags.values() if new.default == "required")


def cell(text: str) -> float | str | None:
    try:
        return float(text)
    except ValueError:
        return text or None


def read_report(content: bytes, suffix: str = ".json") -> Any:
    """Gives any output the shape of JSON."""
    if suffix == ".npy":
        header, _, data = content[10:].partition(b"\n")
        values = [value for (value,) in struct.iter_unpack("<d", data)]
        return json.loads(json.dumps(ast.literal_eval(header.decode()) | {"values": values}))
    if suffix == ".csv":
        lines = content.decode().splitlines()
        rows = csv.DictReader(line for line in lines if not line.startswith("#"))
        return {
            "comments": dict(csv.reader(line[2:] for line in lines if line.startswith("#"))),
            "rows": [{key: cell(text) for key, text in row.items()} for row in rows],
        }
    return json.loads(content.partition(b"\n")[0] if suffix == ".checkpoint" else content)


def find(report: Any, path: str) -> list[Any]:
    """The values at a path such as layers[].lower[0]. Raises LookupError if one is missing."""
    found = [report]
    for step in re.findall(r"\[-?\d*\]|[^.[]+", path):
        container = list if step.startswith("[") else dict
        if not all(isinstance(value, container) and value for value in found):
            raise LookupError(path)
        if step == "[]":
            found = [item for value in found for item in value]
        else:
            found = [value[int(step[1:-1]) if container is list else step] for value in found]
    return found


def type_name(value: Any) -> str:
    names = {bool: "bool", int: "int", float: "number", str: "text", list: "list", dict: "object"}
    return names.get(type(value), "null")


def is_close(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        same_size = isinstance(value, list) and len(value) == len(wanted)
        return same_size and all(map(is_close, value, wanted))
    if type_name(wanted) != "number" or type_name(value) not in ("int", "number"):
        return is_same(value, wanted)
    return math.isclose(value, wanted, rel_tol=TOLERANCE, abs_tol=1e-12)


def is_same(value: Any, wanted: Any) -> bool:
    return bool(value == wanted) and isinstance(value, bool) == isinstance(wanted, bool)


def value_at(report: Any, path: str) -> Any:
    found = find(report, path)
    return found if "[]" in path else found[0]


def spelled(value: Any, relation: str = "=") -> str:
    if relation == "~":
        value = json.loads(json.dumps(value), parse_float=lambda text: float(f"{float(text):.5g}"))
    return relation + json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def claims(line: str) -> list[tuple[str, str, str]]:
    """The path, relation and expectation of each claim on a line of `keys` or `values`."""
    keyword, _, rest = line.partition(" ")
    parent, _, rest = rest.partition(" ") if keyword == "keys" else ("", "", rest)
    found = re.findall(r'([^\s:=~<]+)([:=~<])((?:"(?:[^"\\]|\\.)*"|\S)*)', rest)
    return [(f"{parent}.{key}".lstrip("."), relation, text) for key, relation, text in found]


def check_claim(report: Any, path: str, relation: str, wanted: str) -> Iterator[str]:
    try:
        if relation == ":":
            types = {type_name(value) for value in find(report, path)}
            if not types <= set(wanted.replace("number", "number|int").split("|")):
                yield f"{path} is {'|'.join(sorted(types))}, not {wanted}"
        else:
            value = value_at(report, path)
            holds = {"=": is_same, "~": is_close, "<": operator.le}[relation]
            if not holds(value, json.loads(wanted)):
                yield f"{path} is {json.dumps(value)}, not {wanted}"
    except LookupError:
        yield f"{path} is missing"


@functools.cache
def read_documented_names() -> set[str]:
    """The identifiers in the manual's code spans, with each flag also spelled as its JSON key."""
    text = "".join(page.read_text("utf-8") for page in MANUAL.glob("*.md"))
    return set(re.findall(r"[a-z]\w*", " ".join(re.findall(r"`(.+?)`", text)).replace("-", "_")))


def record_keys(report: Any, parent: str = "") -> Iterator[str]:
    """Each documented key with its type, or its value if it is the format or a parameter."""
    words, children = [], []
    for key in find(report, parent)[0]:
        # The columns of a table or figure are documented by their header row.
        if key not in read_documented_names() and not parent.startswith("rows"):
            continue
        values = find(report, f"{parent}.{key}")
        fixed = parent.startswith("parameters") or (not parent and key in ("format", "version"))
        # Digests are long, a figure's errors are results, and sentences are for people.
        free = re.search("sha256$|^error_|notes$", key) or " " in spelled(values[0])
        if fixed and not free and not isinstance(values[0], dict):
            words.append(key + spelled(values[0]))
            continue
        while key != "notes" and all(isinstance(value, list) and value for value in values):
            key += "[]"
            values = find(report, f"{parent}.{key}")
        if all(isinstance(value, dict) and value for value in values):
            children.append(f"{parent}.{key}".lstrip("."))
        else:
            words.append(f"{key}:{'|'.join(sorted(set(map(type_name, values))))}")
    yield from wrapped(f"keys {parent or '.'}", words)
    for child in children:
        yield from record_keys(report, child)


def wrapped(start: str, words: list[str]) -> Iterator[str]:
    line = start
    for word in words:
        if len(line) + len(word) >= WIDTH and line != start:
            yield line
            line = start
        line += " " + word
    if words:
        yield line


@dataclass
class Case:
    """A paragraph of reports.txt, after its command has run."""

    lines: list[str]
    status: int
    errors: str
    report: Any

    def starting(self, *starts: str) -> list[str]:
        return [line for line in self.lines if line.startswith(starts)]

    def record(self) -> str:
        lines = [*self.starting("#", "$ ", "read "), f"exit {self.status}"]
        values = [
            path + spelled(value_at(self.report, path), relation)
            for line in self.starting("values ")
            for path, relation, _ in claims(line)
        ]
        lines += wrapped("values", values)
        lines += record_keys(self.report) if self.report else []
        return "\n".join(lines) + "\n"

    def check(self) -> Iterator[str]:
        if self.starting("exit ") != [f"exit {self.status}"]:
            yield f"exit status {self.status}: {self.errors}"
            return
        for line in self.starting("keys ", "values "):
            for claim in claims(line):
                yield from check_claim(self.report, *claim)


def run_cases(program: str, pinned: str) -> Iterator[Case]:
    """In order and in one copy of the fixtures, so that a case can use an earlier one's file."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
        for paragraph in pinned.strip().split("\n\n"):
            case = Case(paragraph.splitlines(), 0, "", None)
            (command,) = case.starting("$ ligar ")
            words = [program, *shlex.split(command)[2:]]
            run = subprocess.run(words, cwd=folder, capture_output=True)
            case.status, case.errors = run.returncode, run.stderr.decode()
            files = [Path(folder, line.split()[1]) for line in case.starting("read ")]
            if files and files[0].exists():
                case.report = read_report(files[0].read_bytes(), files[0].suffix)
            elif "--json -" in command and run.stdout:
                case.report = read_report(run.stdout)
            yield case


def main(action: str, program: str, folder: str) -> int:
    program = str(Path(program).resolve())
    flags, reports = Path(folder, "flags.txt"), Path(folder, "reports.txt")
    cases = run_cases(program, reports.read_text("utf-8"))
    if action == "record":
        flags.write_text(record_flags(program), "utf-8")
        reports.write_text("\n".join(case.record() for case in cases), "utf-8")
        return 0
    breaks = list(check_flags(program, flags.read_text("utf-8")))
    for case in cases:
        breaks += [f"{case.starting('$ ')[0]}\n  {problem}" for problem in case.check()]
    print("\n".join(breaks) or "All that is pinned still holds.")
    return 1 if breaks else 0


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in ("check", "record"):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
