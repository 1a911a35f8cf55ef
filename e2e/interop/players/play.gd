# Follows commands.txt in Godot 3, as support/runtimes.ts describes.
extends SceneTree

const Marchline = preload("res://marchline.gd")
var march


func _init():
	quit()
	var file = File.new()
	file.open("res://commands.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		var words = Array(line.split(" "))
		callv("_" + words.pop_front(), words)


func _open(file, wave = null):
	march = Marchline.new(Marchline.read("res://" + file), int(wave) if wave else null)
	if march.error:
		_say(["refused", march.error])
	march.connect("spawned", self, "_on_spawned")
	march.connect("escaped", self, "_on_escaped")


func _update(seconds):
	march.update(parse_json(seconds))


func _markers():
	for m in march.markers:
		_say(["marker", m.id, m.kind, m.name, m.position.x, m.position.y, m.width, m.height, m.properties])


func _show():
	for e in march.enemies:
		_say(["enemy", e.group, e.index, e.position.x, e.position.y, e.heading])
	_say(["march", march.time, march.wave, march.finished])


func _kill(index):
	for enemy in march.enemies:
		if enemy.index == int(index):
			enemy.kill()


func _speed(index, factor):
	for enemy in march.enemies:
		if enemy.index == int(index):
			enemy.speed = enemy.normal_speed * parse_json(factor)


func _on_spawned(e):
	_say(["spawned", e.group, e.index, e.kind, e.health, e.normal_speed, e.bounty, e.lives_cost, e.properties])


func _on_escaped(e):
	_say(["escaped", e.group, e.index])


func _say(values):
	print(to_json(values))
