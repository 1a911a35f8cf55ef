import pathlib, pygame, marchline  # marchline.py; routes in pixels, centre, y down

march = marchline.March(marchline.load(pathlib.Path(__file__).with_name("routes.json")))
screen, clock = pygame.display.set_mode((march.width, march.height)), pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    march.update(clock.tick(60) / 1000)
    screen.fill("black")
    for enemy in march.enemies:
        pygame.draw.circle(screen, "red", (enemy.x, enemy.y), 8)
    pygame.display.flip()
