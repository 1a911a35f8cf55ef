import { toScreen } from '../../editor/camera.ts';
import type { Game } from '../../editor/playtest/Game.ts';
import { towerAt } from '../../editor/playtest/places.ts';
import type { Playtest, PlaytestState } from '../../editor/playtest/Playtest.ts';
import type { Point } from '../../level/geometry.ts';
import { slotsOf, upgradesFrom } from '../../level/planTowers.ts';
import type { TowerType } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { paintBattle } from '../paint/battle.ts';
import { paintEndings } from '../paint/endings.ts';
import { fade } from '../paint/fade.ts';
import { paintLabel } from '../paint/label.ts';
import { padShape, visibleMarkers } from '../paint/markers.ts';
import { circle, fill, stroke, type Scene } from '../paint/scene.ts';
import { paintRange, paintTower, paintTowerFrame } from '../paint/towers.ts';
import { paintSpawnLabels } from './paintField.ts';

const TAKING_SECONDS = 0.9;
const MOST_TAKINGS = 12;
/** On cells of fewer pixels, a bounty would hide the fight. */
const SMALLEST_CELL_WITH_BOUNTY = 24;
const MOST_LIT = 300;

/** The gold of each kill and the lives of each leak float up from where they happened. */
function paintTakings(scene: Scene, { endings, time }: Game): void {
  const { camera, level, theme } = scene;
  for (const ending of endings.slice(-MOST_TAKINGS)) {
    const { bounty, livesCost } = level.enemies[ending.type]!;
    const age = fade(scene, time - ending.time, TAKING_SECONDS);
    const { x, y } = toScreen(camera, { x: ending.x, y: ending.y - 0.4 - age * 0.5 });
    if (age >= 1) continue;
    if (!ending.killed && livesCost > 0)
      paintLabel(scene, `−${figure(livesCost)}`, { x, y }, theme.paper, theme.danger);
    if (ending.killed && bounty > 0 && camera.zoom >= SMALLEST_CELL_WITH_BOUNTY)
      paintLabel(scene, `+${figure(bounty)}`, { x, y }, theme.warning);
  }
  scene.ctx.globalAlpha = 1;
}

function paintFreeSlots(scene: Scene, game: Game): void {
  const slots = visibleMarkers(scene, slotsOf(scene.level));
  if (slots.length > MOST_LIT) return;
  const { places } = game.setup;
  const taken = new Set(game.towers().map((tower) => places.siteOf(tower).key));
  for (const slot of slots) {
    if (!taken.has(places.siteOf(slot).key)) stroke(scene.ctx, padShape(scene, slot, 0), scene.theme.paper, 2.5);
  }
}

/** An arrow on each tower that there is gold to upgrade. */
function paintUpgradeOffers({ ctx, camera, level, theme }: Scene, game: Game): void {
  const towers = game.towers();
  if (towers.length > MOST_LIT) return;
  const radius = Math.max(4.5, camera.zoom * 0.16);
  for (const tower of towers) {
    if (!upgradesFrom(level, level.towerTypes[tower.typeIndex]).some(({ cost }) => cost <= game.gold)) continue;
    const { x, y } = toScreen(camera, { x: tower.x + 0.36, y: tower.y + 0.3 });
    const arm = radius * 0.45;
    stroke(ctx, circle(x, y, radius), theme.ink, 2.5);
    fill(ctx, circle(x, y, radius), theme.good);
    stroke(ctx, new Path2D(`M${x - arm} ${y + arm / 2}l${arm} ${-arm}l${arm} ${arm}`), theme.ink, radius * 0.3);
  }
}

function paintReach(scene: Scene, at: Point, type: TowerType | undefined): void {
  if (type) paintRange(scene, at, type, false);
}

interface Offer {
  readonly at: Point;
  readonly type: TowerType;
  readonly refusal: string | undefined;
}

/** The tower that a press would build, or that a button under the pointer would. */
function offerOf({ game, heldType, hoveredType, place, hoveredPlace }: PlaytestState): Offer | undefined {
  const [at, type] = hoveredPlace && heldType ? [hoveredPlace, heldType] : [place, hoveredType ?? heldType];
  if (!at || !type || towerAt(game, at)) return undefined;
  return { at, type, refusal: game.refusalOf({ do: 'build', type: type.id, x: at.x, y: at.y }) };
}

function paintOffer(scene: Scene, { at, type, refusal }: Offer): void {
  const { ctx, camera } = scene;
  const { x, y } = toScreen(camera, at);
  const lift = camera.zoom / 2 + 14;
  ctx.globalAlpha = refusal ? 0.4 : 0.8;
  paintTower(scene, at, type.id);
  ctx.globalAlpha = 1;
  if (refusal) paintLabel(scene, refusal, { x, y: y > lift + 10 ? y - lift : y + lift });
}

/** What lies under the enemies: the ranges and frames of what is selected and pointed at. */
export function paintAim(scene: Scene, playtest: Playtest): void {
  if (!playtest.mayAct) return;
  const { game, heldType, hoveredType, place, hoveredPlace } = playtest.state;
  const [selected, offer] = [playtest.selectedTower, offerOf(playtest.state)];
  if (offer) paintReach(scene, offer.at, offer.type);
  if (heldType) paintFreeSlots(scene, game);
  if (selected) {
    const type = playtest.typeOf(selected);
    paintReach(scene, selected, upgradesFrom(scene.level, type).find((to) => to === hoveredType) ?? type);
  }
  if (place) paintTowerFrame(scene, place);
  if (!hoveredPlace) return;
  const under = towerAt(game, hoveredPlace);
  if (under && under !== selected) paintReach(scene, under, playtest.typeOf(under));
  else if (!under && !heldType && typeof game.setup.places.at(hoveredPlace) !== 'string') {
    scene.ctx.globalAlpha = 0.5;
    paintTowerFrame(scene, hoveredPlace);
    scene.ctx.globalAlpha = 1;
  }
}

/** All that moves: the battle, and the offers over it. */
export function paintAction(scene: Scene, playtest: Playtest): void {
  const { game } = playtest.state;
  paintBattle(scene, game);
  paintEndings(scene, game.endings, game.time);
  paintSpawnLabels(scene, playtest);
  paintTakings(scene, game);
  if (!playtest.mayAct) return;
  paintUpgradeOffers(scene, game);
  const offer = offerOf(playtest.state);
  if (offer) paintOffer(scene, offer);
}
