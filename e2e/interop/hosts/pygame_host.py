"""Runs the sample in frames of a set length, and finds in the pixels of each where it drew."""

import json
import os
import runpy
import sys
from types import SimpleNamespace

os.environ["SDL_VIDEODRIVER"] = "dummy"
import pygame

time = 0
flip = pygame.display.flip


def report():
    global time
    time += 0.25
    flip()
    screen = pygame.display.get_surface()
    red = pygame.mask.from_threshold(screen, (255, 0, 0), (1, 1, 1, 255))
    drawn = [box.center for box in red.get_bounding_rects()]
    print(json.dumps({"time": time, "drawn": drawn, "window": screen.get_size()}))
    if time >= 1:
        pygame.event.post(pygame.event.Event(pygame.QUIT))


pygame.display.flip = report
pygame.time.Clock = lambda: SimpleNamespace(tick=lambda rate: 250)
sample = os.path.abspath("pygame_sample.py")
# A game is not always started from its own folder.
os.chdir(sys.prefix)
runpy.run_path(sample, run_name="__main__")
