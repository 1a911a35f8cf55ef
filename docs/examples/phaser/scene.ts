import type { BattleEnemy, BattleEvent } from 'marchline/battle';
import { Display, Scene, type GameObjects } from 'phaser';
import { Match, type Level } from './battle.ts';
import { paintBoard } from './board.ts';

const INK = 0x1b2433;
const ICE = 0xaeeaff;
const TRACER_SECONDS = 0.12;

export class BattleScene extends Scene {
  readonly match: Match;
  /** Pixels to a cell. */
  readonly cell: number;
  /** By each enemy's id. */
  readonly sprites = new Map<number, GameObjects.Container>();
  private readonly board: HTMLCanvasElement;
  private tracers: BattleEvent<'shot'>[] = [];
  private effects!: GameObjects.Graphics;

  constructor(
    level: Level,
    private readonly onFrame: (match: Match) => void,
  ) {
    super();
    this.match = new Match(level);
    this.cell = Math.ceil(1440 / Math.max(level.grid.width, level.grid.height));
    this.board = paintBoard(level, this.cell);
  }

  create(): void {
    const { cell } = this;
    this.scale.setGameSize(this.board.width, this.board.height);
    this.textures.addCanvas('board', this.board);
    this.add.image(0, 0, 'board').setOrigin(0);
    for (const tower of this.match.battle.towers) {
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
    const { match, cell, effects } = this;
    const { battle } = match;
    for (const event of match.update(milliseconds / 1000)) {
      if (event.type === 'shot') this.tracers.push(event);
      if (event.type === 'kill' || event.type === 'leak') this.removeSprite(event.enemy);
    }
    this.onFrame(match);

    this.tracers = this.tracers.filter(({ time }) => !match.outcome && time > battle.time - TRACER_SECONDS);
    effects.clear().lineStyle(0.05 * cell, ICE);
    for (const shot of this.tracers)
      effects.lineBetween(...this.pixels(battle.towers[shot.tower]!), ...this.pixels(shot));
    for (const enemy of battle.enemies) {
      const [x, y] = this.pixels(enemy);
      const sprite = (this.sprites.get(enemy.id) ?? this.addSprite(enemy)).setPosition(x, y).setRotation(enemy.heading);
      const radius = sprite.width / 2 + 0.05 * cell;
      const [left, top] = [x - radius, y - radius - 0.15 * cell];
      effects.fillStyle(INK).fillRect(left, top, 2 * radius, 0.08 * cell);
      effects.fillStyle(0x8dff9a).fillRect(left, top, (2 * radius * enemy.health) / enemy.fullHealth, 0.08 * cell);
    }
  }

  private removeSprite(id: number): void {
    const sprite = this.sprites.get(id);
    if (!sprite) return;
    this.sprites.delete(id);
    this.tweens.add({ targets: sprite, scale: 1.8, alpha: 0, duration: 200, onComplete: () => sprite.destroy() });
  }

  private addSprite(enemy: BattleEnemy): GameObjects.Container {
    const { color = '#f2545b', size = 0.6 } = this.match.level.enemies?.find(({ id }) => id === enemy.type) ?? {};
    const radius = (size * this.cell) / 2;
    const body = this.add.circle(0, 0, radius, Display.Color.ValueToColor(color).color).setStrokeStyle(radius / 7, INK);
    const eyes = [-1, 1].map((side) => this.add.circle(0.4 * radius, 0.33 * side * radius, radius / 6, INK));
    const sprite = this.add
      .container(0, 0, [body, ...eyes])
      .setSize(2 * radius, 2 * radius)
      .setDepth(2.5);
    this.sprites.set(enemy.id, sprite);
    return sprite;
  }

  /** A whole number is the middle of a cell. */
  private pixels({ x, y }: { x: number; y: number }): [number, number] {
    return [(x + 0.5) * this.cell, (y + 0.5) * this.cell];
  }
}
