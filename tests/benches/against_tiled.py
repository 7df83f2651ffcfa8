#!/usr/bin/env python3
"""Times PNG export and start-up against Tiled, on the same levels.

Run it from the workspace after `cargo build --release`. It needs Debian's tiled, xvfb and openbox.
"""

import mmap
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

BIN = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve() / "release"
RUNS = 9
Command = list[str | Path]


def level_files(folder: Path, side: int) -> tuple[Path, Path]:
    ron, tmx = folder / f"{side}.ron", folder / f"{side}.tmx"
    if not ron.exists():
        size = f"{side}x{side}"
        run([BIN / "tanchiki-level", "generate", "--seed", "1", "--size", size, "-o", ron])
        run([BIN / "tanchiki-level", "convert", ron, tmx])
    return ron, tmx


def run(command: Command) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    return time.perf_counter() - started


def compare(title: str, seconds: Callable[[Command], float], ours: Command, tiled: Command) -> None:
    """Takes turns, and drops the first pair, which warms the caches."""
    pairs = [(seconds(ours), seconds(tiled)) for _ in range(RUNS + 1)][1:]
    our_time, their_time = (statistics.median(times) for times in zip(*pairs))
    ratio = our_time / their_time
    print(f"{title}: {our_time * 1000:.0f} ms against {their_time * 1000:.0f} ms, {ratio:.2f}")


def shows_level(screen: mmap.mmap) -> bool:
    """Whether much of the screen has the dark green of the ground, which neither interface uses."""
    pixels = (screen[at : at + 3] for at in range(len(screen) - 4, 4096, -4 * 1009))
    return sum(red < 90 and green > red and green > blue + 8 for blue, green, red in pixels) > 60


def until_level_shows(screen: mmap.mmap, command: Command) -> float:
    while shows_level(screen):
        time.sleep(0.05)
    with tempfile.TemporaryDirectory() as home:
        profile = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        started = time.perf_counter()
        with subprocess.Popen(command, env=profile, stderr=subprocess.DEVNULL) as program:
            while not shows_level(screen) and time.perf_counter() - started < 20:
                time.sleep(0.004)
            seconds, has_shown = time.perf_counter() - started, shows_level(screen)
            program.kill()
    if not has_shown:
        raise TimeoutError(f"{command[0]} did not show the level")
    return seconds


def compare_exports(folder: Path) -> None:
    for side, cell in [(20, "40"), (200, "10")]:
        ron, tmx = level_files(folder, side)
        png = folder / "out.png"
        ours: Command = [BIN / "tanchiki-level", "convert", ron, png, "--cell", cell, "--force"]
        theirs: Command = ["tmxrasterizer", "--tilesize", cell, tmx, png]
        compare(f"PNG of {side}x{side} at {cell} px", run, ours, theirs)


def compare_starts(folder: Path) -> None:
    server: Command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen([*server, "-fbdir", folder], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            assert xvfb.stdout is not None
            os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
            os.environ.pop("WAYLAND_DISPLAY", None)
            subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
            time.sleep(1)
            with open(folder / "Xvfb_screen0", "rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            for side in [20, 512]:
                ron, tmx = level_files(folder, side)
                compare(
                    f"Start on {side}x{side}",
                    lambda command: until_level_shows(screen, command),
                    [BIN / "tanchiki-editor", ron],
                    ["tiled", tmx],
                )
        finally:
            xvfb.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_RUNTIME_DIR"] = scratch
        compare_exports(Path(scratch))
        compare_starts(Path(scratch))
