import type { BattleFrame } from '../../balance/Replay.ts';
import type { Setup } from '../../battle/internal.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import type { Editor } from '../../editor/Editor.ts';
import { drawnEnemies, drawnPlace, figurinesOf } from '../../editor/figurines.ts';
import { timeOf } from '../../editor/playback.ts';
import type { Preview } from '../../editor/preview.ts';
import { litGroups } from '../../level/kinds/group.ts';
import { watchedNow } from '../../editor/watched.ts';
import { modelOf } from '../../level/simulation.ts';
import { figure } from '../../level/wording.ts';
import { redraws } from '../images.ts';
import { paintCrowd } from './crowd.ts';
import { paintEach } from './eachEnemy.ts';
import { paintEndings } from './endings.ts';
import { Sprites, type Outfits } from './enemySprite.ts';
import { paintLabel } from './label.ts';
import { circle, stroke, type Scene } from './scene.ts';
import { paintShots, paintSplashes, paintTracers } from './shots.ts';

const UNLIT_ALPHA = 0.4;
/** A battle too large to play at full speed is still worth seeing a little late. */
const MOST_LAG_SECONDS = 2;

/** With more than this in view, enemies overlap into a crowd, and drawing each on its own would miss frames. */
const CROWD = 400;

function paintWatched(scene: Scene, editor: Editor): void {
  const enemy = watchedNow(editor);
  if (!enemy) return;
  const { x, y } = toScreen(scene.camera, drawnPlace(scene.level, enemy));
  // A child's ring is close enough to leave its siblings out.
  const cells = enemy.childName === undefined ? 0.55 : figurinesOf(scene.level)[enemy.type]!.look.size * 0.7;
  const radius = scene.camera.zoom * cells;
  const name = enemy.childName === undefined ? '' : `${enemy.childName} · `;
  stroke(scene.ctx, circle(x, y, radius), scene.theme.ink, 4.5);
  stroke(scene.ctx, circle(x, y, radius), scene.theme.paper, 2);
  paintLabel(scene, `${name}${figure(enemy.health, 1)} hp`, { x, y: y - radius - 14 });
}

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

function outfitsOf({ level, camera, pixelRatio, theme, cache }: Scene, editor: Editor, setup: Setup): Outfits {
  const all = cache.get(Sprites, [level.enemies, camera.zoom, pixelRatio, theme, redraws.getState()], () =>
    figurinesOf(level).map(({ look }) => new Sprites(look, camera.zoom, pixelRatio, theme.ink)),
  );
  const inPlay = typesInPlay(setup);
  const lit = litGroups(level, editor.state.selection);
  return {
    sprites: all.map((sprites, type) => (inPlay.has(type) ? sprites : undefined)),
    alphas: modelOf(level).groups.map(({ id }) => (lit.size === 0 || lit.has(id) ? 1 : UNLIT_ALPHA)),
  };
}

export function paintEnemies(scene: Scene, editor: Editor, preview: Preview): void {
  const { replay, lag, isStepping } = preview;
  if (lag && !(isStepping && timeOf(editor) - replay.time < MOST_LAG_SECONDS)) return;
  const frame = drawnEnemies(scene.level, replay);
  const outfits = outfitsOf(scene, editor, replay.setup);
  const few = fewInView(scene, frame, outfits);
  if (few) {
    paintSplashes(scene, replay);
    paintEach(scene, replay, frame, outfits, few);
    paintShots(scene, replay);
  } else {
    paintCrowd(scene, frame, outfits);
    paintTracers(scene, replay);
  }
  paintEndings(scene, preview);
  paintWatched(scene, editor);
}
