"""The *promise* of a hand: over all its plans, the odds of finishing times the weight of the win."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb, inf
from operator import itemgetter

from tilerules.bots.imagining import Melds
from tilerules.bots.odds import Odds
from tilerules.bots.plans import CorePlan, Plan, Planner, points_of
from tilerules.bots.study import Place, Yields

_NEGLIGIBLE = 0.03  # of the promise so far
_LEEWAY = 1.5  # on what a missing tile costs, in the bound on a theme's odds
_MOST_CORES = 10
_WINNING_SHARE = 0.6  # of a hand's odds, that one plan must have for the hand to be heading for it
_FURTHEST = 5  # tiles missing, for a form that the solver has to search


class Prospect:
    """For some concealed kinds beside some melds. `bonus` is the points that its tiles earn wherever they stand.

    Plans that are negligible beside the others, or beside `bar`, are left out. `scale` multiplies the promise.
    """

    def __init__(
        self,
        planner: Planner,
        kinds: Sequence[int],
        melds: Melds,
        place: Place,
        unseen: Sequence[int],
        bonus: int,
        scale: float = 1,
        bar: float = 0,
    ) -> None:
        self._planner, self._kinds, self._unseen, self._bonus = planner, kinds, unseen, bonus
        self._plans, self._singles = planner.plans(melds, place), planner.study.singles[place]
        packer = planner.packer
        self._key = packer.pack(kinds)
        if min(unseen) <= 0:
            self._key += sum([guard for guard, left in zip(packer.guards, unseen, strict=True) if left <= 0])
        self._counts: dict[int, int] = {}
        spread, step = 0, len(unseen)
        for kind in kinds:
            count = self._counts.get(kind, 0)
            self._counts[kind] = count + 1
            spread |= 1 << kind + step * count
        self._lacking = self._absent = ~spread  # the second counts the tiles of melds as held
        for meld in melds:
            for tile in meld.tiles:
                bit = 1 << planner.rules.tiles.kind[tile]
                while not self._absent & bit:
                    bit <<= step
                self._absent ^= bit
        self._floor, self._scale = _NEGLIGIBLE * bar / scale, scale
        self.promise = 0.0
        self.leading: tuple[bool, int, bool] = (self._plans.manners[0], 0, False)  # the most promising plan's key
        self._most = 0.0
        self._packed: list[tuple[float, float, Odds, int, int, CorePlan | None]] = []
        self._searched: list[tuple[float, dict[int, float]]] = []
        self._plain: dict[bool, tuple[Odds, int, float]] = {}
        self._held = [plan.core[0] for plan in self._plans.singles if not plan.tiles & self._lacking]
        self._secured = self._plans.points  # with those of the valued groups that it holds
        if self._held:
            yields = [self._singles[member] for member in self._held]
            self._secured = {called: points + points_of(yields, called) for called, points in self._secured.items()}
        self._add_themes()
        self._add_cores()
        self.promise *= scale

    def without_each(self, kinds: Sequence[int]) -> list[float]:
        """The promise after discarding one of each of the kinds in turn."""
        packer, counts, floor = self._planner.packer, self._counts, self._floor
        totals = [0.0] * len(kinds)
        for weight, whole, odds, key, goal, core in self._packed:
            if weight * whole < floor:
                continue
            if core is None:
                each = odds.without_each(key, goal, kinds, whole)
            else:
                spare = [kind for kind in kinds if counts[kind] > core.counts.get(kind, 0)]
                found = dict(zip(spare, odds.without_each(key, goal, spare, whole), strict=True))
                again = whole * packer.chance
                each = [found[k] if k in found else again * max(self._unseen[k], 0) / packer.copies[k] for k in kinds]
            totals = [total + weight * one for total, one in zip(totals, each, strict=True)]
        for promise, after in self._searched:
            lost = promise * packer.chance
            totals = [total + after.get(kind, lost) for total, kind in zip(totals, kinds, strict=True)]
        return totals if self._scale == 1 else [total * self._scale for total in totals]

    def _note(self, weight: float, odds: float, called: bool, points: int, sure: bool) -> None:
        self.promise += (promise := weight * odds)
        self._floor = max(self._floor, _NEGLIGIBLE * self.promise)
        if promise > self._most:
            self._most, self.leading = promise, (called, points, sure)

    def _add_themes(self) -> None:
        planner, key, bonus = self._planner, self._key, self._bonus
        weights, main, earned = planner.weights, planner.study.main, self._plans.points
        held, count = ~self._lacking, len(self._kinds)
        for plan in self._plans.themes:
            theme, called, points, sure, goal, odds, _, outside = plan
            points += earned[called] if theme is main or not plan.odds else self._secured[called]
            weight = weights[called, points, sure, bonus]
            if odds is None:
                self._add_searched(plan, weight, points)
                continue
            if theme is main:
                self._plain[called] = odds, (polynomial := odds.polynomial(key)), weight
                whole = odds.term(polynomial, goal)
            else:
                if main and theme.form == main.form:  # its hands are among the plain ones, and counted there too
                    weight -= self._plain[called][2]
                    # A rough bound: each tile that the theme cannot use must be replaced.
                    missing = (outside & held).bit_count() + theme.slots.tiles_in[goal] - count
                    if weight * (_LEEWAY * odds.step) ** max(missing, 0) < self._floor:
                        continue
                whole = odds.term(odds.polynomial(key), goal)
            if weight > 0:
                self._packed.append((weight, whole, odds, key, goal, None))
                self._note(weight, whole, called, points, sure)

    def _add_searched(self, plan: Plan, weight: float, points: int) -> None:
        """Its hands are reckoned as any choice of the missing tiles from the useful kinds."""
        packer, layout, unseen = self._planner.packer, plan.theme.slots.layout, self._unseen
        limit = _FURTHEST if self._plain else plan.theme.slots.size
        while limit and weight * packer.chance**limit * limit * limit < self._floor:
            limit -= 1
        tiles = layout.legal_tiles(sum(map(layout.one_of.__getitem__, self._kinds)))
        if not (outlook := plan.finder.outlook(tiles, 0, plan.goal, limit)):
            return
        missing = outlook.missing

        def promise(useful: int) -> float:
            left = [unseen[kind] / packer.copies[kind] for kind in layout.kinds(useful) if unseen[kind] > 0]
            each = packer.chance * sum(left) / (len(left) or 1)
            return weight * max(comb(min(len(left), 2 * missing + 1), missing), 1) * each**missing

        whole = promise(outlook.useful)
        after = {kind: promise(useful) for kind, useful in outlook.after_discard.items()}
        self._searched.append((max(after.values(), default=whole), after))
        self._note(weight, whole / weight, plan.called, points, plan.sure)

    def _add_cores(self) -> None:
        packer, counts = self._planner.packer, self._counts
        near = sorted(self._near_cores(), key=itemgetter(0), reverse=True)
        for bound, weight, called, points, plan in near[:_MOST_CORES]:
            if bound < self._floor:
                break
            key, missing = self._key, {}
            for kind, count in plan.counts.items():
                have = counts.get(kind, 0)
                if have < count:
                    missing[kind], count = count - have, have
                key -= packer.units[kind] * count
            chance = packer.chance_of(missing, self._unseen)
            if called:
                for _, group in plan.groups:
                    if not missing.keys().isdisjoint(group.listed):
                        chance *= self._planner.eased.get(group.shape, 1)
            odds = self._plain[called][0]
            whole = odds.term(odds.polynomial(key), plan.goal)
            self._packed.append((weight * chance, whole, odds, key, plan.goal, plan))
            self._note(weight, chance * whole, called, points, False)

    def _near_cores(self) -> list[tuple[float, float, bool, int, CorePlan]]:
        """Each with a rough bound on its promise, its weight, its manner and its points."""
        lacking, plans, singles, planner = self._lacking, self._plans, self._singles, self._planner
        near: list[tuple[CorePlan, int, list[Yields]]] = [
            (plan, missing, [singles[plan.core[0]]] if missing else [])
            for plan in plans.singles
            if (missing := (plan.tiles & lacking).bit_count()) < plan.size
        ]
        absent = self._absent
        for pattern in [each for each in planner.patterns if (each[0] & absent).bit_count() <= each[1]]:
            if not (found := planner.study.pattern_yields[pattern[2]]):
                planner.patterns.remove(pattern)
            elif plan := planner.core_plans[pattern[2], plans.shown]:
                to_come = [singles[each] for each in plan.groups if each in singles and each not in self._held]
                near.append((plan, (plan.tiles & lacking).bit_count(), [found, *to_come]))
        bounded, floor = [], self._floor
        for called, (odds, polynomial, plain_weight) in self._plain.items():
            base, chance = self._secured[called], planner.packer.chance * (1 + called / 2)
            for plan, missing, yields in near:
                points = base + points_of(yields, called)
                weight = planner.weights[called, points, False, self._bonus] - plain_weight
                if weight > 0 and (bound := weight * chance**missing * odds.term(polynomial, plan.goal)) >= floor:
                    bounded.append((bound, weight, called, points, plan))
        return bounded


class OpenProspect(Prospect):
    """Only asks whether a hand that has called is heading for wins that the rules allow. If so, its promise is 1."""

    def _note(self, weight: float, odds: float, called: bool, points: int, sure: bool) -> None:
        study = self._planner.study
        if not self._most:  # the first plan is the plain one, which takes in every hand
            self._most = odds
            self._floor = _WINNING_SHARE * odds * self._planner.weights[called, study.minimum, True, 0] / 2
        if odds >= _WINNING_SHARE * self._most and (
            sure or points + min(study.manners[called].least.values()) >= study.minimum
        ):
            self.promise, self._floor = 1, inf
