# Plays a level exported from Marchline as Routes in JSON. Copy it into your game. MIT licence.
#
#   var march = preload("res://marchline.gd").new("res://routes.json")
#   march.update(delta)
#   for enemy in march.enemies: draw(enemy.position, enemy.heading)
#
# A game uses this script and MarchEnemy, which come first. Positions, speeds and headings are in the export's units
# and axes. It keeps to what Godot 3 and 4 share. Add *.json to the export filter to ship the routes.

# Both are emitted at the end of update.
signal spawned(enemy)
signal escaped(enemy)

const EPSILON = 1e-9 # A moment this close before a spawn, tick, waypoint or exit counts as on it.
const GOLDEN_STEP = 0.6180339887498949 # Lanes this far apart never bunch up.
const MOST_SPAWNS = 100000 # Any more that are due come with the next updates.
const ADVICE = " In Marchline, export Routes as JSON, and load that file."

var error = "" # Why the file cannot be played, if it cannot.
var width = 0.0
var height = 0.0
var enemies = [] # Only update changes the list, so you may kill while you go through it.
var markers = []
var time = 0.0
var wave = -1 # The index of the latest wave to have started.
var finished = false # Every enemy of every wave has escaped or been killed.

var _level
var _first_wave
var _excess = 0.0
var _kinds = {}
var _routes = []
var _groups = {} # By the index of their wave.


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


# Takes a level or its path. Given a wave's index, that wave starts at once and those before it send nothing.
func _init(level, first_wave = null):
	_level = read(level) if typeof(level) == TYPE_STRING else level
	_first_wave = first_wave
	error = _fault()
	if error != "":
		push_error(error)
		return
	var cell = _level.grid.tileSize if _level.units == "pixels" else 1.0
	width = _level.grid.width * cell
	height = _level.grid.height * cell
	for data in _level.get("markers", []):
		var defaults = {"kind": "", "name": "", "width": 0.0, "height": 0.0, "properties": {}}
		markers.append(_overlay([defaults, data, {"position": Vector2(data.x, data.y)}]))
	for kind in _level.enemies:
		_kinds[kind.id] = kind
	for route in _level.routes:
		_routes.append(_legs_of(route))
	for number in range(int(first_wave) if first_wave else 0, _level.waves.size()):
		_groups[number] = []
		for data in _level.waves[number].groups:
			_groups[number].append(_group_of(data, cell))


# Moves everything on by this many seconds.
func update(delta):
	# The clock carries what each addition rounds away, so that it does not drift.
	var step = MarchWalk.amount(delta) - _excess
	_excess = (time + step) - time - step
	time += step

	var moved = []
	for enemy in enemies:
		if enemy.alive:
			enemy._advance(time)
			moved.append(enemy)
	var fresh = _spawn_due()
	var gone = []
	enemies = []
	for enemy in moved + fresh:
		var list = enemies if enemy.alive else gone
		list.append(enemy)
	finished = true
	for groups in _groups.values():
		for group in groups:
			finished = finished and group.gone == group.count
	for enemy in fresh:
		emit_signal("spawned", enemy)
	for enemy in gone:
		emit_signal("escaped", enemy)


# One enemy on its way. The names of these classes start with March to keep clear of a game's own.
class MarchEnemy:
	var position = Vector2.ZERO
	var x = 0.0 # The same, without Vector2's rounding to 32 bits.
	var y = 0.0
	var heading = 0.0 # Radians: 0 is along +x, and a quarter turn is along +y.
	var speed # Change it to slow, stun or hurry the enemy.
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
	var _group
	var _walk

	func _init(own_kind, own_group, walk):
		speed = own_group.speed
		normal_speed = speed
		health = own_group.health
		kind = own_kind.id
		bounty = own_kind.bounty
		lives_cost = own_kind.livesCost
		properties = own_group.properties.duplicate()
		group = own_group.id
		index = own_group.sent
		_group = own_group
		_walk = walk

	# Takes it off the map. A wave is cleared when all its enemies have escaped or been killed.
	func kill():
		if alive:
			alive = false
			_group.gone += 1
			_group.last_gone = [_group.last_gone, _walk.time].max()

	func _advance(now):
		if not _walk.advance(now, MarchWalk.amount(speed)):
			kill()
		_walk.place(self)


# Times are compared with an Array's max, since Godot 3's own rounds to 32 bits.
func _spawn_due():
	var fresh = []
	var last = {"started": 0.0, "spawned": 0.0, "cleared": 0.0} # The times of the wave before. INF until known.
	for number in _groups:
		var data = _level.waves[number]
		var start = 0.0 if number == _first_wave else last[data.after] + data.delay
		if start > time + EPSILON:
			break
		wave = number
		last = {"started": start, "spawned": start, "cleared": start}
		for group in _groups[number]:
			_send(group, start + group.delay, fresh)
			last.spawned = [last.spawned, start + group.delay + (group.count - 1) * group.interval].max()
			last.cleared = [last.cleared, group.last_gone if group.gone == group.count else INF].max()
	return fresh


func _send(group, start, fresh):
	while group.sent < group.count and fresh.size() < MOST_SPAWNS:
		var due = start + group.sent * group.interval
		if due > time + EPSILON:
			break
		var legs = _routes[int(group.routes[group.sent % group.routes.size()])]
		fresh.append(MarchEnemy.new(_kinds[group.enemy], group, MarchWalk.new(_level, group, legs, due)))
		fresh.back()._advance(time)
		group.sent += 1


# An enemy's way along its legs. Its clock counts seconds from the spawn, or ticks if movement is snap.
class MarchWalk:
	var legs
	var spawn_time
	var swing
	var lane
	var snap
	var rate
	var time
	var leg
	var distance # It is this far along the leg until its clock reads `departure`.
	var departure
	var behind = Vector2.ZERO # The direction in which it came to this leg.

	func _init(level, group, route, due):
		legs = route
		spawn_time = due
		swing = group.swing
		var right = -1.0 if level.yAxis == "up" else 1.0
		lane = (fmod(group.firstLane + group.sent * GOLDEN_STEP, 1.0) - 0.5) * group.spread * right
		snap = level.movement == "snap"
		rate = float(level.tickRate) if snap else 1.0
		enter(legs[0], 0.0)

	func enter(next_leg, clock):
		leg = next_leg
		distance = 0.0
		departure = clock + (ceil(leg.wait * rate - EPSILON) if snap else leg.wait)

	# Walks on to a time of the march, or until it leaves by the exit. Says whether it is still there.
	func advance(now, speed):
		time = now
		var clock = floor((now - spawn_time + EPSILON) * rate) if snap else now - spawn_time
		var lap_start = -INF
		var step
		while true:
			step = speed * leg.speed_factor / rate
			var arrival = departure + travel_time(step)
			if clock + EPSILON < arrival:
				break
			if leg.next == null:
				time = spawn_time + arrival / rate
				return false
			if leg.teleport or leg.length > 0:
				behind = Vector2.ZERO if leg.teleport else leg.directions.back()
			if leg.ends_lap: # Whole laps are skipped, and on a loop that takes no time it stands still.
				var lap = arrival - lap_start
				arrival = clock - fmod(clock - arrival, lap) if lap > EPSILON else INF
				lap_start = arrival
			enter(legs[leg.next], arrival)
		if clock > departure:
			distance += (clock - departure) * step
			departure = clock
		return true

	# How long the rest of the leg takes.
	func travel_time(step):
		if step < EPSILON and leg.length > 0:
			return INF
		var rest = (leg.length - distance) / step if leg.length > distance else 0.0
		return floor(rest + EPSILON * (1.0 + rest / 1000.0)) + 1.0 if snap and not leg.teleport else rest

	func place(enemy):
		var i = int(min(leg.marks.bsearch(distance + EPSILON, false), leg.directions.size())) - 1
		var start = leg.marks[i]
		var end = leg.marks[i + 1]
		var part = (distance - start) / (end - start) if end > start else 0.0
		var way = along(i, distance)
		if leg.directions.size() > 1:
			way = along(i, start) * (1.0 - part) + along(i + 1, end) * part
		enemy.x = leg.points[i].x + (leg.points[i + 1].x - leg.points[i].x) * part - way.y * lane
		enemy.y = leg.points[i].y + (leg.points[i + 1].y - leg.points[i].y) * part + way.x * lane
		enemy.position = Vector2(enemy.x, enemy.y)
		var facing = leg.ahead if leg.ahead else behind
		enemy.heading = (facing if facing and leg.length == 0 else leg.directions[i]).angle()

	# The direction that lanes lie square to. It turns to a corner's bisector within `swing` of a waypoint.
	func along(i, at):
		var left = leg.length - at
		var corner = leg.directions.back() + legs[leg.next].ahead if left < at else behind + leg.ahead
		var tangent = (leg.directions[int(max(0, i - 1))] + leg.directions[int(min(leg.directions.size() - 1, i))]) / 2.0
		var square = min(1.0, min(at, left) / min(swing, leg.length / 2.0)) if leg.length > 0 else 0.0
		return corner / max(1.0, corner.length()) * (1.0 - square) + tangent * square

	# A finite number of zero or more, whatever was given.
	static func amount(value):
		return [value, 1e9].min() if value > 0 else 0.0


# From one waypoint to the next, through any curve samples.
# Only directions are Vector2s, which have too few bits for the positions and lengths of a large map.
func _new_leg(points, next):
	var leg = {"points": points, "next": next, "ends_lap": false, "directions": [], "marks": [0.0], "length": 0.0}
	leg["wait"] = points[0].get("wait", 0.0)
	leg["speed_factor"] = points[0].get("speedFactor", 1.0)
	leg["teleport"] = points[0].get("teleport", false) and next != null
	for i in range(1, points.size()):
		var dx = points[i].x - points[i - 1].x
		var dy = points[i].y - points[i - 1].y
		leg.length += 0.0 if leg.teleport else sqrt(dx * dx + dy * dy)
		leg.marks.append(leg.length)
		leg.directions.append(Vector2(dx, dy).normalized())
	leg["ahead"] = leg.directions[0] if leg.length > 0 else Vector2.ZERO # The way on from its start.
	return leg


func _legs_of(route):
	var legs = []
	var points = []
	var loop = null
	for i in range(route.points.size()):
		points.append(route.points[i])
		if i > 0 and not route.points[i].get("curve", false):
			legs.append(_new_leg(points, legs.size() + 1))
			points = [route.points[i]]
		if i == route.get("loopTo"):
			loop = legs.size()
	if loop != null:
		legs.back().next = loop
		legs.back().ends_lap = true
	else:
		legs.append(_new_leg(points + points, null)) # The exit is a leg of no length.
	for i in range(2 * legs.size() - 1, -1, -1): # Twice, since the end of a loop looks on to its start.
		var leg = legs[i % legs.size()]
		if leg.length == 0 and not leg.teleport and leg.next != null:
			leg.ahead = legs[leg.next].ahead
	return legs


func _group_of(data, cell):
	var group = _overlay([{"count": INF, "spread": 0.0, "firstLane": 0.0, "sent": 0, "gone": 0, "last_gone": 0.0}, data])
	group["swing"] = max(group.spread, 0.01 * cell)
	group["properties"] = _overlay([_kinds[data.enemy].get("properties", {}), data.get("properties", {})])
	return group


func _overlay(layers):
	var result = {}
	for layer in layers:
		for key in layer:
			result[key] = layer[key]
	return result


func _fault():
	if _level == null:
		return "The file is missing or cannot be read as JSON." + ADVICE + " To ship it, add *.json to the export filter."
	var format = str(_level.get("format")) if typeof(_level) == TYPE_DICTIONARY else ""
	if format != "marchline-routes":
		return ("This is a level file." if format == "marchline" else "This is not a routes file.") + ADVICE
	if _level.get("version") != 1:
		return "This file is from a newer Marchline. Get its marchline.gd too."
	if _first_wave != null and (_first_wave < 0 or _first_wave >= _level.waves.size()):
		return "The level has no wave at index %d. The first wave is 0." % _first_wave
	return ""
