# For a Node2D. Expects marchline.gd and routes.json (pixels, centre, y down) in res://.
extends Node2D

const Marchline = preload("res://marchline.gd")
var march = Marchline.new(Marchline.read("res://routes.json"))

func _process(delta):
	march.update(delta)
	call("queue_redraw" if has_method("queue_redraw") else "update") # Godot 4, or 3

func _draw():
	for enemy in march.enemies:
		draw_circle(enemy.position, 8, Color(1, 0, 0))
