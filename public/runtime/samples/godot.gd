extends Node2D
var march = preload("res://marchline.gd").new("res://routes.json") # pixels, centre, y down

func _process(delta):
	march.update(delta)
	call("queue_redraw" if has_method("queue_redraw") else "update") # Godot 4, or 3

func _draw():
	for enemy in march.enemies:
		draw_circle(enemy.position, 8, Color(1, 0, 0))
