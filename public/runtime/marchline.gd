# Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.
#
#   const Marchline = preload("res://marchline.gd")
#   var march = Marchline.new(Marchline.read("res://routes.json"))
#   march.update(delta)
#   for enemy in march.enemies: draw(enemy.position, enemy.heading)
#
# Positions, speeds and headings are in the units and axes that were chosen for the export.
# It keeps to what Godot 3 and 4 share. Add *.json to the export filter to ship the routes.

# Both are emitted at the end of update.
signal spawned(enemy)
signal escaped(enemy)

const EPSILON = 1e-9 # A moment this close before a spawn, tick, waypoint or exit counts as on it.
const GOLDEN_STEP = 0.6180339887498949 # Lanes this far apart never bunch up.
const MOST_SPAWNS = 100000 # Any more that are due come with the next updates.
const ADVICE = " In Marchline, export Routes as JSON, and load that file."

var error = "" # Why the file cannot be played, if it cannot.
var enemies = [] # Only update changes the list, so you may kill while you go through it.
var markers = []
var time = 0.0
var wave = -1 # The index of the latest wave to have started.
var finished = false # Every enemy of every wave has escaped or been killed.

var _level
var _kinds = {}
var _routes = []
var _waves = []
var _excess = 0.0


# Reads a routes file as a Dictionary, which any number of marches may play. It is null if that fails.
static func read(path):
	if Engine.get_version_info()["major"] >= 4:
		var resource = load(path)
		return resource.get("data") if resource else null
	# Godot 4 would refuse to compile Godot 3's names, so they are given as text.
	var file = ClassDB.call("instance", "_File")
	if file.open(path, 1) != OK:
		return null
	return Engine.get_singleton("JSON").call("parse", file.get_as_text()).result


# Given a wave's index, that wave starts at once and those before it send nothing.
func _init(level, first_wave = null):
	error = _fault_of(level, first_wave)
	if error != "":
		push_error(error)
		return
	_level = level
	for data in level.get("markers", []):
		var marker = {"kind": "", "name": "", "width": 0.0, "height": 0.0, "properties": {}}
		marker["position"] = Vector2(data.x, data.y)
		for key in data:
			marker[key] = data[key]
		markers.append(marker)
	for kind in level.enemies:
		_kinds[kind.id] = kind
	for route in level.routes:
		_routes.append(MarchRoute.new(route))
	for i in range(0 if first_wave == null else int(first_wave), level.waves.size()):
		_waves.append(MarchWave.new(level.waves[i], i))
	if first_wave != null:
		_waves[0].delay = 0.0


# Moves everything on by this many seconds.
func update(delta):
	var seconds = MarchMath.amount(delta)
	# The clock carries what each addition rounds away, so that it does not drift.
	var step = seconds - _excess
	var before = time
	time += step
	_excess = time - before - step

	var moved = []
	for enemy in enemies:
		if enemy.alive:
			enemy._advance(seconds, time)
			moved.append(enemy)
	var fresh = _spawn_due()
	var gone = []
	enemies = []
	for enemy in moved + fresh:
		if enemy.alive:
			enemies.append(enemy)
		else:
			gone.append(enemy)
	finished = true
	for each in _waves:
		finished = finished and each.left == 0
	for enemy in fresh:
		emit_signal("spawned", enemy)
	for enemy in gone:
		emit_signal("escaped", enemy)


func _spawn_due():
	var fresh = []
	var previous = null
	for each in _waves:
		each.start = each.delay + (previous.time_of(each.after) if previous else 0.0)
		if each.start > time + EPSILON:
			break
		wave = each.index
		previous = each
		for g in range(each.groups.size()):
			var group = each.groups[g]
			while each.sent[g] < group.get("count", INF) and fresh.size() < MOST_SPAWNS:
				var due = each.start + group.delay + each.sent[g] * group.interval
				if due > time + EPSILON:
					break
				var route = _routes[int(group.routes[each.sent[g] % group.routes.size()])]
				var enemy = MarchEnemy.new(_level, _kinds[group.enemy], group, each.sent[g], each, route)
				enemy._advance(MarchMath.amount(time - due), time)
				fresh.append(enemy)
				each.sent[g] += 1
	return fresh


func _fault_of(level, first_wave):
	if level == null:
		return "The file is missing or cannot be read as JSON." + ADVICE + " To ship it, add *.json to the export filter."
	var format = str(level.get("format")) if typeof(level) == TYPE_DICTIONARY else ""
	if format != "marchline-routes":
		return ("This is a level file." if format == "marchline" else "This is not a routes file.") + ADVICE
	if level.get("version") != 1:
		return "This file is from a newer Marchline. Get its marchline.gd too."
	if first_wave != null and (first_wave < 0 or first_wave >= level.waves.size()):
		return "The level has no wave at index %d. The first wave is 0." % first_wave
	return ""


# Godot 3's min and max round to 32 bits, which is too coarse for times.
# The names of these classes start with March to keep clear of a game's own.
class MarchMath:
	# A finite number of zero or more, whatever was given.
	static func amount(value):
		if value > 1e9:
			return 1e9
		return value if value > 0 else 0.0

	static func later(a, b):
		return a if a > b else b


# One enemy on its way.
class MarchEnemy:
	var position = Vector2.ZERO
	var x = 0.0 # The same, without Vector2's rounding to 32 bits.
	var y = 0.0
	var heading = 0.0 # Radians: 0 is along +x, and a quarter turn is along +y.
	var speed # Change it at any time to slow, stun or hurry the enemy.
	var normal_speed
	var health # Yours to lower. Call kill when it runs out.
	var alive = true
	var kind
	var bounty
	var lives_cost
	var properties
	var group
	var index
	var tag # Anything of your own, such as its sprite.

	var _wave
	var _route
	var _lane
	var _swing
	var _leg
	var _distance
	var _time = 0.0
	# Its clock counts seconds when movement is exact, and whole ticks when it is snap.
	var _snap
	var _rate
	var _held
	var _unspent = 0.0

	func _init(level, kind_data, group_data, number, own_wave, route):
		speed = group_data.speed
		normal_speed = speed
		health = group_data.health
		kind = kind_data.id
		bounty = kind_data.bounty
		lives_cost = kind_data.livesCost
		properties = kind_data.get("properties", {}).duplicate()
		for key in group_data.get("properties", {}):
			properties[key] = group_data.properties[key]
		group = group_data.id
		index = number

		var spread = group_data.get("spread", 0.0)
		var right = -1.0 if level.yAxis == "up" else 1.0
		_lane = (fmod(group_data.get("firstLane", 0.0) + index * GOLDEN_STEP, 1.0) - 0.5) * spread * right
		_swing = max(spread, 0.01 * (level.grid.tileSize if level.units == "pixels" else 1.0))
		_wave = own_wave
		_route = route
		_snap = level.movement == "snap"
		_rate = float(level.tickRate) if _snap else 1.0
		_enter(0)

	# Takes it off the map. A wave is cleared when all its enemies have escaped or been killed.
	func kill():
		if alive:
			alive = false
			_wave.left -= 1
			_wave.last_removed = MarchMath.later(_wave.last_removed, _time)

	func _enter(leg_index):
		_leg = _route.legs[leg_index]
		_distance = 0.0
		_held = _leg.wait
		if _snap:
			_held = ceil(_held * _rate - EPSILON) + (1.0 if _leg.next < 0 else 0.0)

	func _advance(seconds, now):
		_time = now
		var given = _unspent + seconds * _rate
		var due = floor(given + EPSILON * _rate) if _snap else given
		_unspent = given - due
		var overspent = _walk(due)
		_unspent += overspent
		_leg.place(self, _distance, _lane, _swing)

	# Spends time on waits and legs, and returns what it has overspent.
	func _walk(left):
		var lap = INF
		while left + EPSILON >= _held:
			left -= _held
			lap += _held
			_held = 0.0
			if _leg.next < 0:
				_time -= (left + _unspent) / _rate
				kill()
				return 0.0
			var step = MarchMath.amount(speed) * _leg.speed_factor / _rate
			var travel = _travel(step)
			if left + EPSILON < travel:
				_distance += MarchMath.amount(left) * step
				return min(0.0, left)
			left -= travel
			lap += travel
			var starts_lap = _leg.next == _route.loop
			_enter(_leg.next)
			if starts_lap:
				if lap < EPSILON:
					return 0.0
				left = fmod(left, lap)
				lap = 0.0
		_held -= MarchMath.amount(left)
		return min(0.0, left)

	# How long the rest of the leg takes.
	func _travel(step):
		if _leg.teleport:
			return 0.0
		if step < EPSILON and _leg.length > 0:
			return INF
		var rest = (_leg.length - _distance) / step if _leg.length > _distance else 0.0
		return floor(rest + EPSILON * (1.0 + rest / 1000.0)) + 1.0 if _snap else rest


class MarchWave:
	var index
	var after
	var delay
	var groups
	var sent = []
	var start = INF
	var left = 0.0
	var spawning = 0.0
	var last_removed = 0.0

	func _init(data, number):
		index = number
		after = data.after
		delay = data.delay
		groups = data.groups
		for group in groups:
			var count = group.get("count", INF)
			sent.append(0)
			left += count
			spawning = MarchMath.later(spawning, group.delay + (count - 1) * group.interval)

	# When it started, spawned its last enemy or was cleared. INF until that is known.
	func time_of(moment):
		if moment == "started":
			return start
		if moment == "spawned":
			return start + spawning
		return INF if left > 0 else MarchMath.later(start, last_removed)


class MarchRoute:
	var legs = []
	var loop = -1 # The index of the leg that starts each further lap.

	func _init(data):
		var count = data.points.size()
		var order = range(count)
		if data.has("loopTo"):
			# A loop is laid out twice, because lanes bend differently on the way into it.
			order = range(count - 1) + range(int(data.loopTo), count)
		for i in range(order.size()):
			var point = data.points[order[i]]
			if i > 0:
				legs.back().extend(point, legs.size())
			if data.has("loopTo") and i == count - 1:
				loop = legs.size()
			if not point.get("curve", false):
				legs.append(MarchLeg.new(point))
		if loop >= 0:
			legs.pop_back()
			legs.back().next = loop
		_turn_corners()

	func _turn_corners():
		var before = Vector2.ZERO
		for leg in legs:
			leg.before = before
			if leg.teleport or leg.length > 0:
				before = Vector2.ZERO if leg.teleport else leg.directions.back()
		# The end of a loop leads to its start, which the first pass finds.
		var after = Vector2.ZERO
		var corner = Vector2.ZERO
		for first in [loop if loop >= 0 else legs.size(), 0]:
			for i in range(legs.size() - 1, first - 1, -1):
				var leg = legs[i]
				if leg.teleport or leg.length > 0:
					after = Vector2.ZERO if leg.teleport else leg.directions[0]
				leg.end_corner = corner
				corner = (leg.before + after) / max(1.0, (leg.before + after).length())
				leg.corner = corner
				for direction in [leg.before, after]:
					if direction != Vector2.ZERO:
						leg.facing = direction


# From one waypoint to the next, through any curve samples. An exit is a leg of one point.
# Only directions are Vector2s, which have too few bits for the positions and lengths of a large map.
class MarchLeg:
	var wait
	var speed_factor
	var teleport = false
	var next = -1
	var points = []
	var directions = []
	var marks = [0.0] # How far along each point is.
	var length = 0.0
	var before # The direction that leads into it.
	var corner # The bisectors of the corners at its two ends.
	var end_corner
	var facing = Vector2.ZERO # The way that one who stands on it faces.

	func _init(start):
		wait = start.get("wait", 0.0)
		speed_factor = start.get("speedFactor", 1.0)
		points.append(start)

	func extend(point, next_leg):
		var dx = point.x - points.back().x
		var dy = point.y - points.back().y
		length += sqrt(dx * dx + dy * dy)
		points.append(point)
		marks.append(length)
		directions.append(Vector2(dx, dy).normalized())
		facing = directions[0]
		teleport = points[0].get("teleport", false)
		next = next_leg

	func place(enemy, distance, lane, swing):
		var direction = facing
		var along = corner
		enemy.x = points[0].x
		enemy.y = points[0].y
		if length > 0 and not teleport:
			var i = int(min(marks.bsearch(distance + EPSILON, false), directions.size())) - 1
			var part = (distance - marks[i]) / (marks[i + 1] - marks[i]) if marks[i + 1] > marks[i] else 0.0
			direction = directions[i]
			enemy.x = points[i].x + (points[i + 1].x - points[i].x) * part
			enemy.y = points[i].y + (points[i + 1].y - points[i].y) * part
			if lane != 0 and directions.size() == 1:
				along = _along(0, distance, swing)
			elif lane != 0:
				along = _along(i, marks[i], swing) * (1.0 - part) + _along(i + 1, marks[i + 1], swing) * part
		enemy.x -= along.y * lane
		enemy.y += along.x * lane
		enemy.position = Vector2(enemy.x, enemy.y)
		enemy.heading = direction.angle()

	# The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint.
	func _along(i, distance, swing):
		var tangent = (directions[int(max(0, i - 1))] + directions[int(min(directions.size() - 1, i))]) / 2.0
		var left = length - distance
		var square = min(1.0, min(distance, left) / min(swing, length / 2.0))
		return (corner if distance < left else end_corner) * (1.0 - square) + tangent * square
