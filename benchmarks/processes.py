"""What can only be measured on whole processes: start-up, a second worker, and memory."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

TILERULES = [sys.executable, "-m", "tilerules"]


def run(command, **environment):
    """The seconds that it took, and its peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | environment)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def startup():
    score = [*TILERULES, "score", "riichi", "234m567p23s55s pon:777z", "--win", "4s"]
    imports = [sys.executable, "-c", "import lark, yaml, jsonschema, rich.console"]
    with tempfile.TemporaryDirectory() as cache:
        first = run(score, TILERULES_CACHE=cache)[0]
        pairs = [(run(score, TILERULES_CACHE=cache)[0], run(imports)[0]) for _ in range(9)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    return f"score: {ours:.2f} s ({first:.2f} s the first time), importing the libraries: {theirs:.2f} s, {ratio:.2f}x"


def simulate(rules, games, jobs):
    return run([*TILERULES, "simulate", rules, "--bot", "greedy", "--games", str(games), "--jobs", str(jobs), "--json"])


def workers():
    one, two = (simulate("tenhou", 600, jobs)[0] for jobs in (1, 2))
    return f"600 games: {one:.1f} s with one worker, {two:.1f} s with two, {one / two:.2f}x"


def memory():
    peaks = {rules: [simulate(rules, games, 1)[1] for games in (1000, 10_000)] for rules in ("tenhou", "ok-mahjong")}
    return "; ".join(
        f"{rules}: {few:.0f} MB for 1,000 games, {many:.0f} MB for 10,000" for rules, (few, many) in peaks.items()
    )
