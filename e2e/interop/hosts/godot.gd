# The sample as a scene's script. The server has no pixels, so this notes what each frame draws.
extends "res://sample.gd"

var circles = []


func _draw():
	call_deferred("_report")


func draw_circle(at, radius, colour):
	.draw_circle(at, radius, colour)
	circles.append([at.x, at.y])


func _report():
	print(to_json({"time": march.time, "drawn": circles, "window": [march.width, march.height]}))
	circles = []
	if march.time > 0.99:
		get_tree().quit()
