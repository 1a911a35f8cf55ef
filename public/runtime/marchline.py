"""Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.

    march = marchline.March(marchline.load("routes.json"))
    march.update(seconds_since_last_frame)
    for enemy in march.enemies:
        draw(enemy.x, enemy.y, enemy.heading)

Positions, speeds and headings are in the units and axes that were chosen for the export.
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
        self.enemies = []  # Only update changes the list, so you may kill while you go through it.
        self.markers = [
            SimpleNamespace(**{"kind": "", "name": "", "width": 0, "height": 0, "properties": {}, **marker})
            for marker in level.get("markers", [])
        ]
        self.time = 0.0
        self.wave = -1  # The index of the latest wave to have started.
        self.on_spawned = self.on_escaped = lambda enemy: None  # Called at the end of update.
        self._level = level
        self._kinds = {kind["id"]: kind for kind in level["enemies"]}
        self._routes = [_Route(route) for route in level["routes"]]
        self._first = int(wave or 0)
        self._waves = [_Wave(data) for data in level["waves"][self._first :]]
        self._excess = 0.0
        if wave is not None:
            self._waves[0].delay = 0

    @property
    def finished(self):
        """Every enemy of every wave has escaped or been killed."""
        return all(wave.left == 0 for wave in self._waves)

    def update(self, seconds):
        """Moves everything on by this many seconds."""
        seconds = _amount(seconds)
        # The clock carries what each addition rounds away, so that it does not drift.
        step, before = seconds - self._excess, self.time
        self.time += step
        self._excess = self.time - before - step

        moved = [enemy for enemy in self.enemies if enemy.alive]
        for enemy in moved:
            enemy._advance(seconds, self.time)
        spawned = self._spawn_due()
        escaped = [enemy for enemy in moved + spawned if not enemy.alive]
        self.enemies = [enemy for enemy in moved + spawned if enemy.alive]
        for enemy in spawned:
            self.on_spawned(enemy)
        for enemy in escaped:
            self.on_escaped(enemy)

    def _spawn_due(self):
        spawned, previous = [], None
        for number, wave in enumerate(self._waves, self._first):
            wave.start = wave.delay + (previous.time_of(wave.after) if previous else 0)
            if wave.start > self.time + _EPSILON:
                break
            self.wave, previous = number, wave
            for g, group in enumerate(wave.groups):
                while wave.sent[g] < group.get("count", math.inf) and len(spawned) < _MOST_SPAWNS:
                    due = wave.start + group["delay"] + wave.sent[g] * group["interval"]
                    if due > self.time + _EPSILON:
                        break
                    spawned.append(Enemy(self, wave, group, wave.sent[g]))
                    spawned[-1]._advance(_amount(self.time - due), self.time)
                    wave.sent[g] += 1
        return spawned


class Enemy:
    """One enemy on its way. Add any attribute of your own, such as its sprite."""

    def __init__(self, march, wave, group, index):
        level, kind = march._level, march._kinds[group["enemy"]]
        self.x = self.y = 0.0
        self.heading = 0.0  # Radians: 0 is along +x, and a quarter turn is along +y.
        self.speed = self.normal_speed = group["speed"]  # Change speed to slow, stun or hurry it.
        self.health = group["health"]  # Yours to lower. Call kill when it runs out.
        self.alive = True
        self.kind, self.bounty, self.lives_cost = kind["id"], kind["bounty"], kind["livesCost"]
        self.properties = {**kind.get("properties", {}), **group.get("properties", {})}
        self.group, self.index = group["id"], index

        spread = group.get("spread", 0)
        cell = level["grid"]["tileSize"] if level["units"] == "pixels" else 1
        right = -1 if level["yAxis"] == "up" else 1
        self._lane = ((group.get("firstLane", 0) + index * _GOLDEN_STEP) % 1 - 0.5) * spread * right
        self._swing = max(spread, 0.01 * cell)
        self._wave = wave
        self._route = march._routes[int(group["routes"][index % len(group["routes"])])]
        # Its clock counts seconds when movement is exact, and whole ticks when it is snap.
        self._snap = level["movement"] == "snap"
        self._rate = level["tickRate"] if self._snap else 1
        self._time = self._unspent = 0.0
        self._enter(self._route.legs[0])

    def kill(self):
        """Takes it off the map. A wave is cleared when all its enemies have escaped or been killed."""
        if self.alive:
            self.alive = False
            self._wave.left -= 1
            self._wave.last_removed = max(self._wave.last_removed, self._time)

    def _enter(self, leg):
        self._leg, self._distance, self._held = leg, 0.0, leg.wait
        if self._snap:
            self._held = math.ceil(leg.wait * self._rate - _EPSILON) + (0 if leg.next else 1)

    def _advance(self, seconds, now):
        self._time = now
        given = self._unspent + seconds * self._rate
        due = math.floor(given + _EPSILON * self._rate) if self._snap else given
        self._unspent = given - due
        left = self._walk(due)
        self._unspent += left
        position, self.heading = self._leg.place(self._distance, self._lane, self._swing)
        self.x, self.y = position.real, position.imag

    def _walk(self, left):
        """Spends time on waits and legs, and returns what it has overspent."""
        lap = math.inf
        while left + _EPSILON >= self._held:
            leg = self._leg
            left, lap, self._held = left - self._held, lap + self._held, 0
            if not leg.next:
                self._time -= (left + self._unspent) / self._rate
                self.kill()
                return 0
            step = _amount(self.speed) * leg.speed_factor / self._rate
            travel = self._travel(leg, step)
            if left + _EPSILON < travel:
                self._distance += max(0, left) * step
                return min(0, left)
            left, lap = left - travel, lap + travel
            self._enter(leg.next)
            if leg.next is self._route.loop:
                if lap < _EPSILON:
                    return 0
                left, lap = math.fmod(left, lap), 0
        self._held -= max(0, left)
        return min(0, left)

    def _travel(self, leg, step):
        """How long the rest of a leg takes."""
        if leg.teleport:
            return 0
        if step < _EPSILON and leg.length > 0:
            return math.inf
        time = (leg.length - self._distance) / step if leg.length > self._distance else 0
        return math.floor(time + _EPSILON * (1 + time / 1000)) + 1 if self._snap else time


class _Wave:
    def __init__(self, data):
        self.after, self.delay, self.groups = data["after"], data["delay"], data["groups"]
        self.sent = [0] * len(self.groups)
        self.start = math.inf
        self.left = self.spawning = self.last_removed = 0
        for group in self.groups:
            count = group.get("count", math.inf)
            self.left += count
            self.spawning = max(self.spawning, group["delay"] + (count - 1) * group["interval"])

    def time_of(self, moment):
        """When it started, spawned its last enemy or was cleared. Infinity until that is known."""
        if moment == "started":
            return self.start
        if moment == "spawned":
            return self.start + self.spawning
        return math.inf if self.left > 0 else max(self.start, self.last_removed)


class _Route:
    def __init__(self, data):
        # A loop is laid out twice, because lanes bend differently on the way into it.
        points, loops = data["points"], "loopTo" in data
        lap_start = len(points) - 1
        if loops:
            points = points[:-1] + points[int(data["loopTo"]) :]
        starts = [i for i, point in enumerate(points) if not point.get("curve")]
        ends = starts[1:] if loops else starts[1:] + starts[-1:]
        self.legs = [_Leg(points[start : end + 1]) for start, end in zip(starts, ends)]
        lap = self.legs[starts.index(lap_start) :] if loops else []
        self.loop = lap[0] if loops else None
        self._turn_corners(lap)

    def _turn_corners(self, lap):
        before = after = 0
        for leg, following in zip(self.legs, self.legs[1:] + [self.loop]):
            leg.next, leg.before = following, before
            if leg.teleport or leg.length > 0:
                before = 0 if leg.teleport else leg.directions[-1]
        # The end of a loop leads to its start, which one more lap finds.
        for leg in reversed(self.legs + lap):
            if leg.teleport or leg.length > 0:
                after = 0 if leg.teleport else leg.directions[0]
            leg.corner = (leg.before + after) / max(1, abs(leg.before + after))
            leg.facing = after or leg.before or (leg.directions[0] if leg.next else 0)


class _Leg:
    """From one waypoint to the next, through any curve samples. An exit is a leg of one point. A vector is x + yj."""

    def __init__(self, points):
        self.wait, self.speed_factor = points[0].get("wait", 0), points[0].get("speedFactor", 1)
        self.teleport = points[0].get("teleport", False) and len(points) > 1
        self.points = [complex(point["x"], point["y"]) for point in points]
        steps = [to - start for start, to in zip(self.points, self.points[1:])]
        self.directions = [step / (abs(step) or 1) for step in steps]
        self.marks = [0, *accumulate(map(abs, steps))]  # How far along each point is.
        self.length = self.marks[-1]
        # Its route sets these.
        self.next = None
        self.before = 0  # The direction that leads into it.
        self.corner = 0  # The bisector of the corner at its start.
        self.facing = 0  # The way that one who stands on it faces.

    def place(self, distance, lane, swing):
        """The position and heading at a distance along it."""
        if self.teleport or self.length == 0:
            return self.points[0] + self.corner * lane * 1j, phase(self.facing)
        i = min(bisect_right(self.marks, distance + _EPSILON), len(self.directions)) - 1
        start, end = self.marks[i], self.marks[i + 1]
        position = self.points[i] + self.directions[i] * (distance - start)
        if lane and len(self.directions) == 1:
            position += self._along(0, distance, swing) * lane * 1j
        elif lane:
            part = (distance - start) / (end - start) if end > start else 0
            position += (self._along(i, start, swing) * (1 - part) + self._along(i + 1, end, swing) * part) * lane * 1j
        return position, phase(self.directions[i])

    def _along(self, i, distance, swing):
        """The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint."""
        tangent = (self.directions[max(0, i - 1)] + self.directions[min(len(self.directions) - 1, i)]) / 2
        left, swing = self.length - distance, min(swing, self.length / 2)
        square = min(distance, left, swing) / swing
        return (self.corner if distance < left else self.next.corner) * (1 - square) + tangent * square


def _amount(value):
    """A finite number of zero or more, whatever was given."""
    return min(value, 1e9) if value > 0 else 0


def _check(level, wave):
    form = level.get("format") if isinstance(level, dict) else None
    if form != "marchline-routes":
        what = "a level file" if form == "marchline" else "not a routes file"
        raise ValueError(f"This is {what}. {_ADVICE}")
    if level.get("version") != 1:
        raise ValueError("This file is from a newer Marchline. Get its marchline.py too.")
    if wave is not None and wave not in range(len(level["waves"])):
        raise ValueError(f"The level has no wave at index {wave}. The first wave is 0.")
