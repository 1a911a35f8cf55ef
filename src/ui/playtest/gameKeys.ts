import { build, choose, clearChoice, sell, upgrade } from '../../editor/playtest/building.ts';
import { beginRewind, endRewind, showMoment } from '../../editor/playtest/rewinding.ts';
import { firstPlace, placeInTurn, placeToward } from '../../editor/playtest/places.ts';
import { GAME_SPEEDS } from '../../editor/playtest/Playtest.ts';
import { buildableTypes } from '../../level/edits/steps.ts';
import type { Point } from '../../level/geometry.ts';
import { focusGameMap } from '../keys/focus.ts';
import { keysOf } from '../keys/keyNames.ts';
import { askToLeave, type GameHost } from './context.ts';

interface GameKey {
  does: string;
  keys: readonly string[];
  /** Stands for the keys where they are too many to list. */
  shown?: string;
  /** Whether holding a key runs it again. */
  repeats?: boolean;
  /** `index` is that of the key among `keys`. */
  run: (host: GameHost, index: number) => void;
}

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const DIRECTIONS = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const LONG_STRIDE = 5;
const ZOOM_STEP = 1.5;
export const NUMBER_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

function moveCursor({ playtest, viewer }: GameHost, from: (place: Point) => Point): void {
  const { game, place: before } = playtest.state;
  const place = before ? from(before) : firstPlace(playtest.level, game);
  playtest.set({ place, device: 'keyboard', hoveredPlace: undefined, hoveredType: undefined, message: undefined });
  viewer.show(place);
  focusGameMap();
}

function stride(cells: number): GameKey['run'] {
  return (host, index) => {
    const { level, state } = host.playtest;
    const { x, y } = DIRECTIONS[index]!;
    moveCursor(host, (place) => placeToward(level, state.game, place, { x: x * cells, y: y * cells }));
  };
}

function chooseByNumber({ playtest }: GameHost, index: number): void {
  const type = buildableTypes(playtest.level)[index];
  if (type) choose(playtest, type, 'keyboard');
}

function buildAtCursor(host: GameHost): void {
  const { playtest } = host;
  const { heldType, place } = playtest.state;
  if (!place) moveCursor(host, (same) => same);
  else if (heldType) build(playtest, heldType, place);
  else playtest.refuse('Choose a tower first, with the number keys.');
}

function changeSpeed({ playtest }: GameHost): void {
  playtest.set({ speed: GAME_SPEEDS[GAME_SPEEDS.indexOf(playtest.state.speed) + 1] ?? 1 });
}

function zoom({ playtest, viewer }: GameHost, index: number): void {
  viewer.zoomBy(index === 0 ? 1 / ZOOM_STEP : ZOOM_STEP, playtest.state.place);
}

/** The one table behind the game's keys and its help. */
export const GAME_KEYS: readonly GameKey[] = [
  { does: 'Choose a tower', keys: NUMBER_KEYS, shown: '1 to 9', run: chooseByNumber },
  { does: 'Move to a place', keys: ARROWS, repeats: true, run: stride(1) },
  {
    does: 'Move five cells',
    keys: ARROWS.map((key) => `Shift+${key}`),
    shown: 'Shift+arrow',
    repeats: true,
    run: stride(LONG_STRIDE),
  },
  {
    does: 'Go round the slots and towers',
    keys: ['PageUp', 'PageDown'],
    repeats: true,
    run: (host, index) =>
      moveCursor(host, (place) => placeInTurn(host.playtest.level, host.playtest.state.game, place, index ? 1 : -1)),
  },
  { does: 'Build', keys: ['Enter'], run: buildAtCursor },
  { does: 'Upgrade', keys: ['U'], run: ({ playtest }) => upgrade(playtest) },
  { does: 'Sell', keys: ['S'], run: ({ playtest }) => sell(playtest) },
  { does: 'Start or pause', keys: ['Space'], run: ({ playtest }) => playtest.togglePause() },
  { does: 'Call the next wave', keys: ['N'], run: ({ playtest }) => playtest.nextWave() },
  { does: 'Change the speed', keys: ['F'], run: changeSpeed },
  { does: 'Rewind', keys: ['R', 'Mod+Z'], run: ({ playtest }) => beginRewind(playtest) },
  { does: 'Zoom', keys: ['-', '+', '='], shown: '−  +', repeats: true, run: zoom },
  { does: 'Let go, or leave', keys: ['Escape'], run: (host) => clearChoice(host.playtest) || askToLeave(host) },
  { does: 'This help', keys: ['?'], run: ({ playtest }) => playtest.set({ dialog: 'help' }) },
];

function stepThroughMoments(by: number): GameKey['run'] {
  return ({ playtest }) => showMoment(playtest, playtest.state.rewinding!.index + by);
}

const REWIND_KEYS: readonly Omit<GameKey, 'does'>[] = [
  { keys: ['ArrowLeft', 'R', 'Mod+Z'], repeats: true, run: stepThroughMoments(-1) },
  { keys: ['ArrowRight'], repeats: true, run: stepThroughMoments(1) },
  { keys: ['Home'], run: ({ playtest }) => showMoment(playtest, 0) },
  { keys: ['Enter', 'Escape'], run: ({ playtest }, index) => endRewind(playtest, index === 0) },
];

/** Gives the keys to the game, and has the browser ask before the page goes with one that could be played on or kept. */
export function attachGameKeys(host: GameHost): () => void {
  const { playtest } = host;
  const keyDown = (event: KeyboardEvent): void => {
    const { dialog, rewinding } = playtest.state;
    const keys = keysOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    const pressesButton = target.matches('button') && (keys === 'Space' || keys === 'Enter');
    if (dialog || event.defaultPrevented || pressesButton || target.closest('[role=dialog]')) return;
    const found = (rewinding ? REWIND_KEYS : GAME_KEYS).find((each) => each.keys.includes(keys));
    if (!found) return;
    event.preventDefault();
    if (!event.repeat || found.repeats) found.run(host, found.keys.indexOf(keys));
  };
  const isWorthAsking = (): boolean =>
    playtest.hasProgress && (!playtest.state.game.result || (host.keep !== undefined && playtest.mayKeep));
  const listening = new AbortController();
  const options = { signal: listening.signal };
  window.addEventListener('keydown', keyDown, options);
  window.addEventListener('beforeunload', (event) => isWorthAsking() && event.preventDefault(), options);
  return () => listening.abort();
}
