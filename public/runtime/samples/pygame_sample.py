# Expects marchline.py and routes.json (pixels, centre, y down) beside it.
import pathlib, pygame, marchline

level = marchline.load(pathlib.Path(__file__).with_name("routes.json"))
march, grid, clock = marchline.March(level), level["grid"], pygame.time.Clock()
screen = pygame.display.set_mode((grid["width"] * grid["tileSize"], grid["height"] * grid["tileSize"]))
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    march.update(clock.tick(60) / 1000)
    screen.fill("black")
    for route in level["routes"]:
        for start, end in zip(route["points"], route["points"][1:]):
            pygame.draw.line(screen, "white", (start["x"], start["y"]), (end["x"], end["y"]))
    for enemy in march.enemies:
        pygame.draw.circle(screen, "red", (enemy.x, enemy.y), 8)
    pygame.display.flip()
