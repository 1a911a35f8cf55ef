import type { BattleFrame, BattleView } from '../../balance/BattleView.ts';
import { toScreen } from '../../editor/camera.ts';
import { appearancesOf, type Appearance } from '../../editor/appearances.ts';
import type { Point } from '../../level/geometry.ts';
import { towerLook } from '../../level/looks.ts';
import { paintFlame, paintFrost, paintHealerBadge, paintHealerReach, paintShadow } from './conditions.ts';
import type { Outfits, Sprites } from './enemySprite.ts';
import type { Scene } from './scene.ts';

/** The rings of more healers than this would hide the enemies, and be slow. */
const MOST_REACHES = 12;

/** One enemy on screen. */
interface Shown extends Point {
  appearance: Appearance;
  sprites: Sprites;
  alpha: number;
  size: number;
  heading: number;
  health: number;
  id: number;
  /** The ids of the tower types that slow and burn it. */
  slow?: string;
  burn?: string;
}

function paintBody({ ctx, pixelRatio }: Scene, { x, y, heading, sprites, health }: Shown): void {
  const { side } = sprites;
  const [cos, sin] = [Math.cos(heading) * pixelRatio, Math.sin(heading) * pixelRatio];
  ctx.setTransform(cos, sin, -sin, cos, x * pixelRatio, y * pixelRatio);
  ctx.drawImage(sprites.at(health), -side / 2, -side / 2, side, side);
}

function paintHealthBar({ ctx, theme }: Scene, { x, y, size, health, slow }: Shown): void {
  // Clear of the ice.
  const top = y - size * (slow === undefined ? 0.5 : 0.72);
  ctx.fillStyle = theme.ink;
  ctx.fillRect(x - size / 2 - 1, top - 7, size + 2, 5);
  ctx.fillStyle = health > 0.6 ? theme.good : health > 0.3 ? theme.warning : theme.danger;
  ctx.fillRect(x - size / 2, top - 6, size * health, 3);
}

function inTurn({ ctx }: Scene, enemies: readonly Shown[], paint: (enemy: Shown) => void): void {
  ctx.save();
  for (const enemy of enemies) {
    ctx.globalAlpha = enemy.alpha;
    paint(enemy);
  }
  ctx.restore();
}

/** The walkers, or the flyers. */
function paintStorey(scene: Scene, enemies: readonly Shown[], time: number): void {
  const colorOf = (towerType: string): string => towerLook(scene.level, towerType).color;
  inTurn(scene, enemies, (enemy) => {
    if (enemy.slow !== undefined) paintFrost(scene, enemy, enemy.size, colorOf(enemy.slow));
  });
  inTurn(scene, enemies, (enemy) => paintBody(scene, enemy));
  inTurn(scene, enemies, (enemy) => {
    if (enemy.appearance.healRange > 0) paintHealerBadge(scene, enemy, enemy.size);
    if (enemy.burn !== undefined) paintFlame(scene, enemy, enemy.size, colorOf(enemy.burn), time + enemy.id);
    if (enemy.health < 1) paintHealthBar(scene, enemy);
  });
}

/** Draws the frame's enemies at these indexes, with all that shows how they are. */
export function paintEach(scene: Scene, battle: BattleView, frame: BattleFrame, outfits: Outfits, few: number[]): void {
  const { camera, level } = scene;
  const appearances = appearancesOf(level);
  const shown = few.map((i): Shown => {
    const [appearance, id] = [appearances[frame.type[i]!]!, frame.id?.[i] ?? -1];
    const { x, y } = toScreen(camera, { x: frame.x[i]!, y: frame.y[i]! });
    const { slow, burn } = battle.effectsOn(id);
    const [sprites, alpha] = [outfits.sprites[frame.type[i]!]!, outfits.alphas[frame.group[i]!]!];
    const [size, heading, health] = [appearance.look.size * camera.zoom, frame.heading[i]!, frame.health?.[i] ?? 1];
    return { x, y, appearance, sprites, alpha, size, heading, health, id, slow, burn };
  });
  const groundOf = ({ x, y, appearance }: Shown): Point => ({ x, y: y + appearance.lift * camera.zoom });
  const healers = shown.filter(({ appearance }) => appearance.healRange > 0);
  const walkers = shown.filter(({ appearance }) => appearance.lift === 0);
  const flyers = shown.filter(({ appearance }) => appearance.lift > 0);
  if (healers.length <= MOST_REACHES)
    inTurn(scene, healers, (each) => paintHealerReach(scene, groundOf(each), each.appearance.healRange * camera.zoom));
  inTurn(scene, flyers, (flyer) => paintShadow(scene, groundOf(flyer), flyer.size));
  paintStorey(scene, walkers, battle.time);
  paintStorey(scene, flyers, battle.time);
}
