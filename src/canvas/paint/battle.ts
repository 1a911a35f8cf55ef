import type { BattleFrame, BattleView } from '../../balance/BattleView.ts';
import type { Setup } from '../../battle/internal.ts';
import { visibleBox } from '../../editor/camera.ts';
import { drawnEnemies, appearancesOf } from '../../editor/appearances.ts';
import { modelOf } from '../../level/simulation.ts';
import { redraws } from '../redraws.ts';
import { paintCrowd } from './crowd.ts';
import { paintEach } from './eachEnemy.ts';
import { Sprites, type Outfits } from './enemySprite.ts';
import type { Scene } from './scene.ts';
import { paintShots, paintSplashes, paintTracers } from './shots.ts';

const UNLIT_ALPHA = 0.4;
/** With more than this in view, enemies overlap into a crowd, and drawing each on its own would miss frames. */
const CROWD = 400;

/** The indexes of the enemies in view, or nothing if they are a crowd. */
function fewInView(
  { camera, viewport }: Scene,
  { count, x, y }: BattleFrame,
  { sprites }: Outfits,
): number[] | undefined {
  const margin = sprites.reduce((largest, each) => Math.max(largest, each?.side ?? 0), 0);
  const { left, top, right, bottom } = visibleBox(camera, viewport, margin);
  const few: number[] = [];
  for (let i = 0; i < count; i++) {
    if (x[i]! >= left && x[i]! <= right && y[i]! >= top && y[i]! <= bottom && few.push(i) > CROWD) return undefined;
  }
  return few;
}

/** The enemy types that groups send, and all that come of them. */
function typesInPlay({ model, enemyTypes }: Setup): Set<number> {
  const types = new Set(model.groups.map(({ enemy }) => enemy));
  for (const type of types) for (const child of enemyTypes[type]?.family.children ?? []) types.add(child.type);
  return types;
}

function outfitsOf(
  { level, camera, pixelRatio, theme, cache }: Scene,
  setup: Setup,
  lit: ReadonlySet<string>,
): Outfits {
  const all = cache.get(Sprites, [level.enemies, camera.zoom, pixelRatio, theme, redraws.getState()], () =>
    appearancesOf(level).map(({ look }) => new Sprites(look, camera.zoom, pixelRatio, theme.ink)),
  );
  const inPlay = typesInPlay(setup);
  return {
    sprites: all.map((sprites, type) => (inPlay.has(type) ? sprites : undefined)),
    alphas: modelOf(level).groups.map(({ id }) => (lit.size === 0 || lit.has(id) ? 1 : UNLIT_ALPHA)),
  };
}

/** The enemies and what the towers do to them. If any groups are `lit`, the others are dimmed. */
export function paintBattle(scene: Scene, battle: BattleView, lit: ReadonlySet<string> = new Set()): void {
  const frame = drawnEnemies(scene.level, battle);
  const outfits = outfitsOf(scene, battle.setup, lit);
  const few = fewInView(scene, frame, outfits);
  if (few) {
    paintSplashes(scene, battle);
    paintEach(scene, battle, frame, outfits, few);
    paintShots(scene, battle);
  } else {
    paintCrowd(scene, frame, outfits);
    paintTracers(scene, battle);
  }
}
