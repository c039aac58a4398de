"""Runs clang-tidy on every C++ source file of the project. Usage: tidy.py BUILD_FOLDER [SOURCE_FOLDER...]

clang-tidy spends most of its time in the library headers that each file includes. So the files that the unity build
compiles together are joined into one file here too, and are checked in one run. They are joined, and not included,
because some checks look only at the main file. Each finding is reported at its line in the original file.
"""
import bisect
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LINTED_FOLDERS = ("app", "bench", "scenes", "tests")


@dataclass
class Batch:
    """Source files that can be compiled as one, and the compiler flags for them."""

    sources: list[Path]
    flags: list[str]


def flags_of(command: str) -> list[str]:
    """Returns the flags that affect parsing. GCC's precompiled header is left out, since Clang cannot read it."""
    flags: list[str] = []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word != "-Winvalid-pch":
            flags.append(word)
    return flags + ["-Wno-unknown-warning-option"]


def batches_for(build: Path, wanted: set[Path]) -> list[Batch]:
    batches: list[Batch] = []
    left = set(wanted)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        members = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        sources = [path for path in (Path(member).resolve() for member in members) if path in left]
        if sources:
            batches.append(Batch(sources, flags_of(entry["command"])))
            left -= set(sources)
    if left:
        sys.exit("No target of the build has these files, so they cannot be checked: " + " ".join(map(str, left)))
    return sorted(batches, key=lambda batch: -sum(source.stat().st_size for source in batch.sources))


def check(batch: Batch) -> bool:
    """Prints the batch's findings, and returns whether it is clean."""
    first_lines: list[int] = []
    text = ""
    for source in batch.sources:
        first_lines.append(text.count("\n") + 1)
        text += source.read_text(encoding="utf-8")

    def original_place(match: re.Match[str]) -> str:
        line = int(match[1])
        index = bisect.bisect_right(first_lines, line) - 1
        return f"{batch.sources[index]}:{line - first_lines[index] + 1}"

    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "joined.cpp")
        joined.write_text(text, encoding="utf-8")
        run = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined), "--",
                              *batch.flags], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(re.sub(re.escape(str(joined)) + r":(\d+)", original_place, run.stdout + run.stderr), flush=True)
    return run.returncode == 0


def main() -> int:
    wanted = {path for folder in sys.argv[2:] or LINTED_FOLDERS for path in (ROOT / folder).rglob("*.cpp")}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, batches_for(Path(sys.argv[1]), wanted)))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
