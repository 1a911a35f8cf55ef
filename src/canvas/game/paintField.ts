import type { Node } from '../../core/internal.ts';
import { toScreen } from '../../editor/camera.ts';
import type { Playtest } from '../../editor/playtest/Playtest.ts';
import { spawnLabels } from '../../editor/playtest/spawnLabels.ts';
import type { TileView } from '../../editor/tileView.ts';
import { clamp } from '../../level/geometry.ts';
import { networkOf, reachableFrom, spawnNodes } from '../../level/network.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Level, Wave } from '../../level/schema.ts';
import { hasArt } from '../../level/tileUses.ts';
import { paintBoard } from '../paint/board.ts';
import { paintLabel } from '../paint/label.ts';
import { paintLegs } from '../paint/legs.ts';
import { paintMarkers } from '../paint/markers.ts';
import type { Scene } from '../paint/scene.ts';
import { paintTowers } from '../paint/towers.ts';
import { paintEnds } from '../paint/waypoints.ts';

/** Where tiles or a picture show the roads, the paths only need to say which way they go. */
const PATH_ALPHAS = { onArt: { used: 0.75, idle: 0.4 }, bare: { used: 1, idle: 0.45 } };

function endRadius({ camera }: Scene): number {
  return clamp(camera.zoom * 0.33, 4, 16);
}

function spawnsOf(level: Level, waves: readonly Wave[]): Node[] {
  const used = new Set(waves.flatMap(({ groups }) => groups.map(({ path }) => path)));
  return spawnNodes(level).filter((node) => used.has(level.paths[node.path]!.id));
}

/** The ways that these waves take stand out from the others. */
function paintWays(scene: Scene, waves: readonly Wave[]): void {
  const { ctx, level } = scene;
  const { legs } = networkOf(level);
  const reached = reachableFrom(spawnsOf(level, waves));
  const alphas = PATH_ALPHAS[level.tiles || level.background ? 'onArt' : 'bare'];
  for (const isUsed of [false, true]) {
    const some = legs.filter(({ from }) => reached.has(from) === isUsed);
    ctx.globalAlpha = isUsed ? alphas.used : alphas.idle;
    paintLegs(scene, some);
  }
  ctx.globalAlpha = 1;
}

export function paintSpawnLabels(scene: Scene, playtest: Playtest): void {
  const { camera, theme } = scene;
  const lift = endRadius(scene) + 15;
  for (const { at, text } of spawnLabels(playtest)) {
    const { x, y } = toScreen(camera, at);
    paintLabel(scene, text, { x, y: y > lift + 10 ? y - lift : y + lift }, theme.good);
  }
}

/** Over art, the tiles matter while a tower is in hand, unless slots say where it may go. */
export function tileViewInGame({ level, state }: Playtest): TileView | undefined {
  return state.heldType && hasArt(level) && slotsOf(level).length === 0 ? 'uses' : undefined;
}

/** All that changes only with a move or a wave. */
export function paintField(scene: Scene, playtest: Playtest): void {
  const { currentWave, comingWave } = playtest;
  const { level } = scene;
  paintBoard(scene, tileViewInGame(playtest));
  paintMarkers(scene);
  paintWays(scene, level.waves.slice(currentWave, comingWave + 1));
  paintEnds(scene, networkOf(level).nodes, endRadius(scene));
  const towers = playtest.state.game
    .towers()
    .map(({ x, y, type, rank }) => ({ x, y, type, rank, state: 'standing' as const }));
  paintTowers(scene, true, towers);
}
