"""Follows commands.txt, as support/runtimes.ts describes."""

import json

import marchline


def say(*values):
    print(json.dumps(values))


for line in open("commands.txt"):
    command, *words = line.split()
    if command == "open":
        try:
            march = marchline.March(marchline.load(words[0]), *map(int, words[1:]))
        except ValueError as error:
            say("refused", str(error))
            continue
        march.on_spawned = lambda e: say(
            "spawned", e.group, e.index, e.kind, e.health, e.normal_speed, e.bounty, e.lives_cost, e.properties
        )
        march.on_escaped = lambda e: say("escaped", e.group, e.index)
    elif command == "update":
        march.update(float(words[0]))
    elif command == "markers":
        for m in march.markers:
            say("marker", m.id, m.kind, m.name, m.x, m.y, m.width, m.height, m.properties)
    elif command == "show":
        for e in march.enemies:
            say("enemy", e.group, e.index, e.x, e.y, e.heading)
        say("march", march.time, march.wave, march.finished)
    else:
        for enemy in march.enemies:
            if enemy.index == int(words[0]) and command == "kill":
                enemy.kill()
            elif enemy.index == int(words[0]):
                enemy.speed = enemy.normal_speed * float(words[1])
