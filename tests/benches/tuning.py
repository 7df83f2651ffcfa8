#!/usr/bin/env python3
"""Tunes the included levels and generated ones up and down by 20 points, and measures each result on fresh seeds."""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
GAMES = ["tanchiki", "flag", "towers", "ring"]
# Neither the search nor the meter plays these.
FRESH = ["--seed", "500000", "--games", "400"]


class Result(NamedTuple):
    is_within: bool
    is_said_to_be: bool
    changes: int


def level_tool(program: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    ran = subprocess.run([program, *map(str, arguments)], capture_output=True, text=True)
    if ran.returncode not in (0, 1):
        raise SystemExit(ran.stderr)
    return ran


def answer(program: Path, *arguments: object) -> Any:
    return json.loads(level_tool(program, *arguments, "--json").stdout)


def tune(program: Path, level: Path, tuned: Path, options: list[str]) -> list[Result]:
    stands = round(100 * answer(program, "playtest", level, "--bot", "regular")["win_rate"])
    results = []
    for target in (target for target in (stands - 20, stands + 20) if 20 <= target <= 90):
        ran = level_tool(program, "tune", level, "--win-rate", target, "-o", tuned, "--force", "--json", *options)
        changes = [change["description"] for change in json.loads(ran.stdout)["changes"]]
        fresh = 100 * answer(program, "playtest", tuned, "--bot", "regular", *FRESH)["win_rate"]
        print(f"  {level.name}: from {stands} for {target} to {fresh:.0f} by {changes}", flush=True)
        results.append(Result(abs(fresh - target) <= 10, ran.returncode == 0, len(changes)))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--generated", type=int, default=50, help="how many levels of each game")
    parser.add_argument("--only-generated", action="store_true", help="leave out the included levels")
    parser.add_argument("--change", help="the one kind that may change")
    parser.add_argument("--program", type=Path, default=ROOT / "target/release/tanchiki-level")
    given = parser.parse_args()
    included = sorted(path for path in (ROOT / "levels").glob("*.ron") if not path.name.startswith("campaign-"))
    if given.only_generated:
        included = []
    for game in given.games:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            levels = [path for path in included if answer(given.program, "check", path)["game"] == game]
            for seed in range(1, given.generated + 1):
                levels.append(folder / f"{seed}.ron")
                level_tool(given.program, "generate", "--game", game, "--seed", seed, "-o", levels[-1])
            options = ["--change", given.change] if given.change else []
            results = [it for level in levels for it in tune(given.program, level, folder / "tuned.ron", options)]
        within = sum(it.is_within for it in results)
        unsaid = sum(it.is_said_to_be and not it.is_within for it in results)
        changes = statistics.median(it.changes for it in results)
        print(f"{game}: {within} of {len(results)} within 10 points, {unsaid} missed unsaid, median changes {changes}")


if __name__ == "__main__":
    main()
