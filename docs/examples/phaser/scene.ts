import type { BattleEnemy, BattleEvent, Tower } from 'marchline/battle';
import { Display, Scene, type GameObjects } from 'phaser';
import { enemyPicture, INK, towerPicture, type Look } from './art.ts';
import type { Match } from './battle.ts';
import { paintBoard } from './board.ts';

const FLASH_SECONDS = 0.25;
const DEPTH = { shadows: 1, towers: 2, walkers: 3, flyers: 4, effects: 5 };

const hex = (color: string): number => Display.Color.ValueToColor(color).color;

/** Draws a match. It decides nothing: all that it shows comes from the battle's state and events. */
export class BattleScene extends Scene {
  /** Pixels to a cell. */
  readonly cell: number;
  /** By each enemy's id. */
  readonly sprites = new Map<number, GameObjects.Image>();
  /** By each tower's number. A sold one stays, hidden, for its shots that are still in the air. */
  private readonly towers = new Map<number, { image: GameObjects.Image; type: string; look: Look }>();
  private readonly board: HTMLCanvasElement;
  private flashes: BattleEvent<'shot' | 'splash' | 'chain'>[] = [];
  private shadows!: GameObjects.Graphics;
  private effects!: GameObjects.Graphics;

  constructor(
    readonly match: Match,
    private readonly onFrame: (match: Match) => void,
  ) {
    super();
    this.cell = Math.ceil(1440 / Math.max(match.level.grid.width, match.level.grid.height));
    this.board = paintBoard(match.level, this.cell);
  }

  /** A level holds its art as data: URLs, which Phaser loads like any other. */
  preload(): void {
    const { background, enemies = [] } = this.match.level;
    if (background) this.load.image('background', background.image);
    for (const { id, sprite } of enemies) if (sprite) this.load.image(`enemy ${id}`, sprite);
  }

  create(): void {
    const { cell } = this;
    const { background, grid } = this.match.level;
    this.scale.setGameSize(this.board.width, this.board.height);
    if (background) {
      const { x = 0, y = 0, width = grid.width, height = grid.height, opacity = 1 } = background;
      const image = this.add.image(x * cell, y * cell, 'background');
      image
        .setOrigin(0)
        .setDisplaySize(width * cell, height * cell)
        .setAlpha(opacity);
    }
    this.add
      .image(
        0,
        0,
        this.texture('board', () => this.board),
      )
      .setOrigin(0);
    this.shadows = this.add.graphics().setDepth(DEPTH.shadows);
    this.effects = this.add.graphics().setDepth(DEPTH.effects);
  }

  update(_now: number, milliseconds: number): void {
    const { match, cell } = this;
    const { battle } = match;
    for (const event of match.update(milliseconds / 1000)) {
      const isInstantShot = event.type === 'shot' && event.lands <= event.time;
      if (isInstantShot || event.type === 'splash' || event.type === 'chain') this.flashes.push(event);
      if (event.type === 'kill' || event.type === 'leak') this.removeSprite(event.enemy);
      if (event.type === 'sell') this.towers.get(event.tower)?.image.setVisible(false);
    }
    this.onFrame(match);

    this.shadows.clear();
    this.effects.clear();
    for (const tower of battle.towers) this.drawTower(tower);
    for (const enemy of battle.enemies) this.drawEnemy(enemy);
    if (battle.done) return;
    for (const shot of battle.shots) {
      this.effects.fillStyle(hex(INK)).fillCircle(...this.pixels(shot), 0.12 * cell);
      this.effects.fillStyle(this.colorOf(shot.tower)).fillCircle(...this.pixels(shot), 0.09 * cell);
    }
    this.flashes = this.flashes.filter(({ time }) => time > battle.time - FLASH_SECONDS);
    for (const flash of this.flashes) this.drawFlash(flash, (battle.time - flash.time) / FLASH_SECONDS);
  }

  private drawTower(tower: Tower): void {
    const { cell } = this;
    const [x, y] = this.pixels(tower);
    const shown = this.towers.get(tower.number);
    if (shown?.type !== tower.type) {
      // An upgrade with no look of its own keeps the one that the tower has.
      const type = this.match.level.towerTypes?.find(({ id }) => id === tower.type);
      const { color = shown?.look.color ?? '#7fe3ff', shape = shown?.look.shape ?? 'spark' } = type ?? {};
      const look = { color, shape };
      const image = this.add.image(
        x,
        y,
        this.texture(`tower ${color} ${shape}`, () => towerPicture(look)),
      );
      image.setDisplaySize(0.8 * cell, 0.8 * cell).setDepth(DEPTH.towers);
      shown?.image.destroy();
      this.towers.set(tower.number, { image, type: tower.type, look });
    }
    for (let pip = 0; pip < tower.rank; pip++)
      this.effects
        .fillStyle(0xffd45e)
        .fillCircle(x + (pip - (tower.rank - 1) / 2) * 0.2 * cell, y - 0.4 * cell, 0.08 * cell);
  }

  private drawEnemy(enemy: BattleEnemy): void {
    const { cell, effects } = this;
    const [x, y] = this.pixels(enemy);
    const sprite = (this.sprites.get(enemy.id) ?? this.addSprite(enemy)).setPosition(x, y).setRotation(enemy.heading);
    const radius = Math.max(sprite.displayWidth, sprite.displayHeight) / 2;
    if (sprite.depth === DEPTH.flyers)
      this.shadows.fillStyle(0, 0.25).fillEllipse(x, y + 0.6 * cell, 1.4 * radius, 0.6 * radius);
    if (enemy.slowed) effects.lineStyle(0.05 * cell, 0xaeeaff).strokeCircle(x, y, radius);
    if (enemy.burning)
      effects.fillStyle(0xb6f06a).fillTriangle(x + radius, y - radius, x + radius / 2, y, x + 1.3 * radius, y);
    if (enemy.health >= enemy.fullHealth) return;
    const [left, top] = [x - radius, y - radius - 0.12 * cell];
    effects.fillStyle(hex(INK)).fillRect(left, top, 2 * radius, 0.08 * cell);
    effects.fillStyle(0x8dff9a).fillRect(left, top, (2 * radius * enemy.health) / enemy.fullHealth, 0.08 * cell);
  }

  /** `age` runs from 0 to 1. */
  private drawFlash(flash: BattleEvent<'shot' | 'splash' | 'chain'>, age: number): void {
    const pen = this.effects.lineStyle(0.07 * this.cell, this.colorOf(flash.tower), 1 - age);
    const [x, y] = this.pixels(flash);
    const from = this.towers.get(flash.tower)?.image;
    if (flash.type === 'splash') pen.strokeCircle(x, y, flash.radius * this.cell * (0.6 + 0.4 * age));
    else if (flash.type === 'chain') pen.lineBetween(...this.pixels({ x: flash.fromX, y: flash.fromY }), x, y);
    else if (from) pen.lineBetween(from.x, from.y, x, y);
  }

  private addSprite(enemy: BattleEnemy): GameObjects.Image {
    const type = this.match.level.enemies?.find(({ id }) => id === enemy.type);
    const { color = '#f2545b', shape = 'drop', size = 0.65, flying } = type ?? {};
    const sprite = this.add.image(
      0,
      0,
      this.texture(`enemy ${enemy.type}`, () => enemyPicture({ color, shape })),
    );
    // As in the editor, a sprite's longer side is the enemy's size.
    sprite.setScale((size * this.cell) / Math.max(sprite.width, sprite.height));
    this.sprites.set(enemy.id, sprite.setDepth(flying ? DEPTH.flyers : DEPTH.walkers));
    return sprite;
  }

  private removeSprite(id: number): void {
    const sprite = this.sprites.get(id);
    if (!sprite) return;
    this.sprites.delete(id);
    this.tweens.add({
      targets: sprite,
      scale: 1.8 * sprite.scale,
      alpha: 0,
      duration: 200,
      onComplete: () => sprite.destroy(),
    });
  }

  /** Returns `key`, after painting its picture unless there is one already. */
  private texture(key: string, paint: () => HTMLCanvasElement): string {
    if (!this.textures.exists(key)) this.textures.addCanvas(key, paint());
    return key;
  }

  private colorOf(tower: number): number {
    return hex(this.towers.get(tower)?.look.color ?? '#ffffff');
  }

  /** A whole number is the middle of a cell. */
  private pixels({ x, y }: { x: number; y: number }): [number, number] {
    return [(x + 0.5) * this.cell, (y + 0.5) * this.cell];
  }
}
