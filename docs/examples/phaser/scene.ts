import { Display, Scene, type GameObjects } from 'phaser';
import { Battle, type Enemy, type Level } from './battle.ts';
import { paintBoard } from './board.ts';

const INK = 0x1b2433;
const ICE = 0xaeeaff;

export class BattleScene extends Scene {
  readonly battle: Battle;
  /** Pixels to a cell. */
  readonly cell: number;
  readonly sprites = new Map<Enemy, GameObjects.Container>();
  private readonly board: HTMLCanvasElement;
  private effects!: GameObjects.Graphics;

  constructor(
    level: Level,
    private readonly onFrame: (battle: Battle) => void,
  ) {
    super();
    this.battle = new Battle(level);
    this.cell = Math.ceil(1440 / Math.max(level.grid.width, level.grid.height));
    this.board = paintBoard(level, this.cell);
  }

  create(): void {
    const { cell } = this;
    this.scale.setGameSize(this.board.width, this.board.height);
    this.textures.addCanvas('board', this.board);
    this.add.image(0, 0, 'board').setOrigin(0);
    for (const tower of this.battle.towers) {
      const [x, y] = this.pixels(tower);
      this.add.circle(x, y, tower.range * cell, ICE, 0.06).setStrokeStyle(1.5, ICE, 0.35);
      this.add
        .circle(x, y, 0.38 * cell, INK)
        .setStrokeStyle(0.05 * cell, 0x62748f)
        .setDepth(1);
      const crystal = this.add.star(x, y, 6, 0.11 * cell, 0.28 * cell, ICE).setDepth(3);
      this.tweens.add({ targets: crystal, angle: 360, duration: 8000, repeat: -1 });
    }
    this.effects = this.add.graphics().setDepth(2);
  }

  update(_now: number, milliseconds: number): void {
    const { battle, cell, effects } = this;
    if (!battle.outcome) battle.update(milliseconds / 1000);
    this.onFrame(battle);

    for (const [enemy, sprite] of this.sprites) {
      if (battle.enemies.has(enemy)) continue;
      this.sprites.delete(enemy);
      this.tweens.add({ targets: sprite, scale: 1.8, alpha: 0, duration: 200, onComplete: () => sprite.destroy() });
    }
    effects.clear().lineStyle(0.05 * cell, ICE);
    for (const tower of battle.towers) {
      if (tower.target) effects.lineBetween(...this.pixels(tower), ...this.pixels(tower.target.follower));
    }
    for (const enemy of battle.enemies) {
      const { follower, spawn, health } = enemy;
      const [x, y] = this.pixels(follower);
      (this.sprites.get(enemy) ?? this.addSprite(enemy)).setPosition(x, y).setRotation(follower.heading);
      const radius = ((spawn.enemy.size ?? 0.6) / 2 + 0.05) * cell;
      if (follower.speed < spawn.speed) effects.strokeCircle(x, y, radius);
      const [left, top] = [x - radius, y - radius - 0.15 * cell];
      effects.fillStyle(INK).fillRect(left, top, 2 * radius, 0.08 * cell);
      effects.fillStyle(0x8dff9a).fillRect(left, top, (2 * radius * health) / spawn.health, 0.08 * cell);
    }
  }

  private addSprite(enemy: Enemy): GameObjects.Container {
    const { color = '#f2545b', size = 0.6 } = enemy.spawn.enemy;
    const radius = (size * this.cell) / 2;
    const body = this.add.circle(0, 0, radius, Display.Color.ValueToColor(color).color).setStrokeStyle(radius / 7, INK);
    const eyes = [-1, 1].map((side) => this.add.circle(0.4 * radius, 0.33 * side * radius, radius / 6, INK));
    const sprite = this.add.container(0, 0, [body, ...eyes]).setDepth(2.5);
    this.sprites.set(enemy, sprite);
    return sprite;
  }

  /** A whole number is the middle of a cell. */
  private pixels({ x, y }: { x: number; y: number }): [number, number] {
    return [(x + 0.5) * this.cell, (y + 0.5) * this.cell];
  }
}
