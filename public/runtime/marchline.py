"""Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.

    march = marchline.March(marchline.load("routes.json"))
    march.update(seconds_since_last_frame)
    for enemy in march.enemies: draw(enemy.x, enemy.y, enemy.heading)

A game uses load, March and Enemy, which come first. Positions, speeds and headings are in the export's units and axes.
"""

import json
import math
from bisect import bisect_right
from cmath import phase
from itertools import accumulate
from types import SimpleNamespace

_EPSILON = 1e-9  # A moment this close before a spawn, tick, waypoint or exit counts as on it.
_GOLDEN_STEP = (math.sqrt(5) - 1) / 2  # Lanes this far apart never bunch up.
_MOST_SPAWNS = 100_000  # Any more that are due come with the next updates.
_ADVICE = "In Marchline, export Routes as JSON, and load that file."


def load(path):
    """Reads a routes file as a dict, which any number of marches may play."""
    with open(path, "rb") as file:
        try:
            return json.load(file)
        except ValueError as error:
            raise ValueError(f"This file cannot be read as JSON: {error}. {_ADVICE}") from None


class March:
    """A level's waves being played. Given a wave's index, that wave starts at once and those before it send nothing."""

    def __init__(self, level, wave=None):
        _check(level, wave)
        cell = level["grid"]["tileSize"] if level["units"] == "pixels" else 1
        self.width, self.height = level["grid"]["width"] * cell, level["grid"]["height"] * cell
        self.enemies = []  # Only update changes the list, so you may kill while you go through it.
        self.markers = [
            _record(data, kind="", name="", width=0, height=0, properties={}) for data in level.get("markers", [])
        ]
        self.time = 0.0
        self.wave = -1  # The index of the latest wave to have started.
        self.on_spawned = self.on_escaped = lambda enemy: None  # Called at the end of update.
        self._level, self._first_wave, self._excess = level, wave, 0.0
        self._kinds = {kind["id"]: kind for kind in level["enemies"]}
        self._routes = [_legs_of(route) for route in level["routes"]]
        self._groups = [[_group_of(data, cell) for data in each["groups"]] for each in level["waves"]]

    @property
    def finished(self):
        """Every enemy of every wave has escaped or been killed."""
        return all(group.gone == group.count for groups in self._groups[self._first_wave :] for group in groups)

    def update(self, seconds):
        """Moves everything on by this many seconds."""
        # The clock carries what each addition rounds away, so that it does not drift.
        step, before = _amount(seconds) - self._excess, self.time
        self.time += step
        self._excess = self.time - before - step

        moved = [enemy for enemy in self.enemies if enemy.alive]
        for enemy in moved:
            enemy._advance(self.time)
        spawned = self._spawn_due()
        escaped = [enemy for enemy in moved + spawned if not enemy.alive]
        self.enemies = [enemy for enemy in moved + spawned if enemy.alive]
        for enemy in spawned:
            self.on_spawned(enemy)
        for enemy in escaped:
            self.on_escaped(enemy)

    def _spawn_due(self):
        spawned = []
        last = {"started": 0, "spawned": 0, "cleared": 0}  # The times of the wave before. Infinity until known.
        for number in range(self._first_wave or 0, len(self._groups)):
            wave = self._level["waves"][number]
            start = 0 if number == self._first_wave else last[wave["after"]] + wave["delay"]
            if start > self.time + _EPSILON:
                break
            self.wave, last = number, dict.fromkeys(last, start)
            for group in self._groups[number]:
                self._send(group, start + group.delay, spawned)
                last["spawned"] = max(last["spawned"], start + group.delay + (group.count - 1) * group.interval)
                last["cleared"] = max(last["cleared"], group.last_gone if group.gone == group.count else math.inf)
        return spawned

    def _send(self, group, start, spawned):
        while group.sent < group.count and len(spawned) < _MOST_SPAWNS:
            due = start + group.sent * group.interval
            if due > self.time + _EPSILON:
                break
            legs = self._routes[int(group.routes[group.sent % len(group.routes)])]
            spawned.append(Enemy(self._kinds[group.enemy], group, _Walk(self._level, group, legs, due)))
            spawned[-1]._advance(self.time)
            group.sent += 1


class Enemy:
    """One enemy on its way. Add any attribute of your own, such as its sprite."""

    def __init__(self, kind, group, walk):
        self.x = self.y = 0.0
        self.heading = 0.0  # Radians: 0 is along +x, and a quarter turn is along +y.
        self.speed = self.normal_speed = group.speed  # Change speed to slow, stun or hurry it.
        self.health = group.health  # Yours to lower. Call kill when it runs out.
        self.alive = True
        self.kind, self.bounty, self.lives_cost = kind["id"], kind["bounty"], kind["livesCost"]
        self.properties = {**kind.get("properties", {}), **group.properties}
        self.group, self.index = group.id, group.sent
        self._group, self._walk = group, walk

    def kill(self):
        """Takes it off the map. A wave is cleared when all its enemies have escaped or been killed."""
        if self.alive:
            self.alive = False
            self._group.gone += 1
            self._group.last_gone = max(self._group.last_gone, self._walk.time)

    def _advance(self, now):
        if not self._walk.advance(now, _amount(self.speed)):
            self.kill()
        self._walk.place(self)


class _Walk:
    """An enemy's way along its legs. Its clock counts seconds from the spawn, or ticks if movement is snap."""

    def __init__(self, level, group, legs, spawn_time):
        self.legs, self.spawn_time, self.swing = legs, spawn_time, group.swing
        right = -1 if level["yAxis"] == "up" else 1
        self.lane = ((group.firstLane + group.sent * _GOLDEN_STEP) % 1 - 0.5) * group.spread * right
        self.snap = level["movement"] == "snap"
        self.rate = level["tickRate"] if self.snap else 1
        self.behind = 0  # The direction in which it came to this leg.
        self.enter(legs[0], 0)

    def enter(self, leg, clock):
        """It is `distance` along the leg until its clock reads `departure`."""
        self.leg, self.distance = leg, 0
        self.departure = clock + (math.ceil(leg.wait * self.rate - _EPSILON) if self.snap else leg.wait)

    def advance(self, now, speed):
        """Walks on to a time of the march, or until it leaves by the exit. Says whether it is still there."""
        self.time, lap_start = now, -math.inf
        clock = math.floor((now - self.spawn_time + _EPSILON) * self.rate) if self.snap else now - self.spawn_time
        while True:
            leg = self.leg
            step = speed * leg.speed_factor / self.rate
            arrival = self.departure + self.travel_time(step)
            if clock + _EPSILON < arrival:
                break
            if leg.next is None:
                self.time = self.spawn_time + arrival / self.rate
                return False
            if leg.teleport or leg.length > 0:
                self.behind = 0 if leg.teleport else leg.directions[-1]
            if leg.ends_lap:  # Whole laps are skipped, and on a loop that takes no time it stands still.
                lap = arrival - lap_start
                arrival = lap_start = clock - math.fmod(clock - arrival, lap) if lap > _EPSILON else math.inf
            self.enter(self.legs[leg.next], arrival)
        if clock > self.departure:
            self.distance += (clock - self.departure) * step
            self.departure = clock
        return True

    def travel_time(self, step):
        """How long the rest of the leg takes."""
        if step < _EPSILON and self.leg.length > 0:
            return math.inf
        time = (self.leg.length - self.distance) / step if self.leg.length > self.distance else 0
        return math.floor(time + _EPSILON * (1 + time / 1000)) + 1 if self.snap and not self.leg.teleport else time

    def place(self, enemy):
        leg, distance = self.leg, self.distance
        i = bisect_right(leg.marks, distance + _EPSILON, hi=len(leg.directions)) - 1
        start, end = leg.marks[i], leg.marks[i + 1]
        part = (distance - start) / (end - start) if end > start else 0
        along = self.along(i, distance)
        if len(leg.directions) > 1:
            along = self.along(i, start) * (1 - part) + self.along(i + 1, end) * part
        position = leg.points[i] + (leg.points[i + 1] - leg.points[i]) * part + along * self.lane * 1j
        enemy.x, enemy.y = position.real, position.imag
        enemy.heading = phase(leg.directions[i] if leg.length > 0 else leg.ahead or self.behind or leg.directions[0])

    def along(self, i, distance):
        """The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint."""
        leg, left = self.leg, self.leg.length - distance
        corner = leg.directions[-1] + self.legs[leg.next].ahead if left < distance else self.behind + leg.ahead
        tangent = (leg.directions[max(0, i - 1)] + leg.directions[min(len(leg.directions) - 1, i)]) / 2
        square = min(1, min(distance, left) / min(self.swing, leg.length / 2)) if leg.length > 0 else 0
        return corner / max(1, abs(corner)) * (1 - square) + tangent * square


class _Leg:
    """From one waypoint to the next, through any curve samples. A vector is x + yj."""

    def __init__(self, points, next_leg):
        self.wait, self.speed_factor = points[0].get("wait", 0), points[0].get("speedFactor", 1)
        self.teleport = points[0].get("teleport", False) and next_leg is not None
        self.next, self.ends_lap = next_leg, False
        self.points = [complex(point["x"], point["y"]) for point in points]
        steps = [to - start for start, to in zip(self.points, self.points[1:])]
        self.directions = [step / (abs(step) or 1) for step in steps]
        self.marks = [0, *accumulate(0 if self.teleport else abs(step) for step in steps)]  # How far each point is.
        self.length = self.marks[-1]
        self.ahead = self.directions[0] if self.length > 0 else 0  # The way on from its start.


def _legs_of(route):
    points = route["points"]
    starts = [i for i, point in enumerate(points) if not point.get("curve")]
    legs = [_Leg(points[start : end + 1], i + 1) for i, (start, end) in enumerate(zip(starts, starts[1:]))]
    if "loopTo" in route:
        legs[-1].next, legs[-1].ends_lap = starts.index(route["loopTo"]), True
    else:
        legs.append(_Leg([points[-1], points[-1]], None))  # The exit is a leg of no length.
    for leg in reversed(legs * 2):  # Twice, since the end of a loop looks on to its start.
        if leg.length == 0 and not leg.teleport and leg.next is not None:
            leg.ahead = legs[leg.next].ahead
    return legs


def _group_of(data, cell):
    group = _record(data, count=math.inf, spread=0, firstLane=0, properties={}, sent=0, gone=0, last_gone=0)
    group.swing = max(group.spread, 0.01 * cell)
    return group


def _record(data, **defaults):
    return SimpleNamespace(**{**defaults, **data})


def _amount(value):
    """A finite number of zero or more, whatever was given."""
    return min(value, 1e9) if value > 0 else 0


def _check(level, wave):
    form = level.get("format") if isinstance(level, dict) else None
    if form != "marchline-routes":
        raise ValueError(f"This is {'a level file' if form == 'marchline' else 'not a routes file'}. {_ADVICE}")
    if level.get("version") != 1:
        raise ValueError("This file is from a newer Marchline. Get its marchline.py too.")
    if wave is not None and wave not in range(len(level["waves"])):
        raise ValueError(f"The level has no wave at index {wave}. The first wave is 0.")
