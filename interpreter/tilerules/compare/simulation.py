"""Bots play whole games. Each game depends only on its own seed, so any number of processes gives one result."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tilerules.bots import bot_names, make_bot
from tilerules.engine.match import Match
from tilerules.engine.record import record_of
from tilerules.errors import InputError
from tilerules.rules.ruleset import Ruleset

GAMES_PER_SEED = 1_000_000


@dataclass
class Simulation:
    games: int = 0
    hands: int = 0
    wins: int = 0
    decisions: int = 0
    cut_short: int = 0
    final_scores: list[list[int]] = field(default_factory=list)

    def add(self, other: Simulation) -> None:
        for name, value in vars(other).items():
            setattr(
                self,
                name,
                getattr(self, name).__iadd__(value) if isinstance(value, list) else getattr(self, name) + value,
            )

    def to_json(self) -> dict[str, Any]:
        counts = {"games": self.games, "hands": self.hands, "wins": self.wins, "draws": self.hands - self.wins}
        return counts | {"decisions": self.decisions, "cut_short": self.cut_short, "final_scores": self.final_scores}


def game_seed(seed: int, number: int) -> int:
    return seed * GAMES_PER_SEED + number


def play_game(rules: Ruleset, seed: int, bots: Sequence[str], max_hands: int | None = None) -> Match:
    match = Match(rules, seed)
    players = [make_bot(name, seed, seat) for seat, name in enumerate(bots)]
    while not match.over and (max_hands is None or match.table.hands_played < max_hands):
        match.play(players[match.seat](match.sight(match.seat)))
    return match


@dataclass(frozen=True)
class _Work:
    rules: Ruleset
    bots: list[str]
    max_hands: int | None
    records: Path | None

    def __call__(self, seed: int) -> Simulation:
        match = play_game(self.rules, seed, self.bots, self.max_hands)
        if self.records:
            with (self.records / f"{seed}.jsonl").open("x", encoding="utf-8") as file:
                file.write(record_of(match, {"bots": self.bots}))
        ends = [hand.end for hand in match.hands if hand.end]
        return Simulation(
            1,
            len(ends),
            sum(bool(end.winners) for end in ends),
            len(match.history),
            int(not match.over),
            [match.scores],
        )


_work_of_this_process: list[_Work] = []


def _in_worker(seed: int) -> Simulation:
    return _work_of_this_process[0](seed)


def _set_work(work: _Work) -> None:
    _work_of_this_process[:] = [work]


def _results(work: _Work, seeds: range, jobs: int) -> Iterator[Simulation]:
    if jobs == 1:
        yield from map(work, seeds)
        return
    with ProcessPoolExecutor(jobs, initializer=_set_work, initargs=(work,)) as pool:
        yield from pool.map(_in_worker, seeds, chunksize=4)


def simulate(
    rules: Ruleset,
    games: int,
    seed: int,
    bot: str,
    *,
    jobs: int = 1,
    max_hands: int | None = None,
    records: Path | None = None,
    on_game: Callable[[], None] = lambda: None,
) -> Simulation:
    if games < 0 or jobs < 1:
        raise InputError("games cannot be negative, and jobs must be at least 1")
    work, total = _Work(rules, bot_names(bot, rules.players), max_hands, records), Simulation()
    if records:
        records.mkdir(parents=True, exist_ok=True)
    for result in _results(work, range(game_seed(seed, 0), game_seed(seed, games)), min(jobs, max(games, 1))):
        total.add(result)
        on_game()
    return total
