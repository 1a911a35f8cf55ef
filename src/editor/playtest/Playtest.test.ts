import { describe, expect, test } from 'vitest';
import { setUp } from '../../battle/internal.ts';
import { TOWER_PRESETS } from '../../level/presets.ts';
import type { Level, LevelInput } from '../../level/schema.ts';
import { build as buildStep, planLevel } from '../../level/testing/planLevel.ts';
import { keepPlan, watchPlan } from '../solver/bestPlan.ts';
import { recordSearch } from '../solver/answers.ts';
import type { Search } from '../solver/difficulty.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { build, choose, press, sell } from './building.ts';
import { whyUnplayable } from './briefing.ts';
import { adviceFor, endingOf } from './commentary.ts';
import type { Game } from './Game.ts';
import { keepGame } from './keep.ts';
import { gameFromWave, suggestedStart } from './laterWave.ts';
import { offeredPlans } from './offeredPlans.ts';
import { firstPlace, placeInTurn, placeToward } from './places.ts';
import { Playtest } from './Playtest.ts';
import { suggestedGold, withReadyMade } from './readyMade.ts';
import { beginRewind, endRewind, showMoment } from './rewinding.ts';
import { spawnLabels } from './spawnLabels.ts';

const setupOf = (level: Level) => setUp({ ...level, plans: [] });
const slots = (...cells: number[][]) => cells.map(([x, y]) => ({ kind: 'slot', x, y }));
const wavesOf = (group: object) => [{ groups: [{ enemy: 'grunt', path: 'road', ...group }] }];
const BESIDE_ROAD = { x: 3, y: 3 };

function playtestOf(more: Partial<LevelInput> = {}) {
  const level = planLevel([], more);
  const playtest = new Playtest(level, setupOf(level));
  return { level, playtest, archer: level.towerTypes[0] };
}

function run(playtest: Playtest, seconds: number): void {
  const until = playtest.state.game.time + seconds;
  while (playtest.isRunning && playtest.state.game.time < until) playtest.advance(0.05);
}

test('a spawn names the wave that comes out of it, and the next only once that has ended', () => {
  const [wave] = wavesOf({ count: 3, interval: 1 });
  const { playtest } = playtestOf({ waves: [wave, wave] });
  const labelAfter = (seconds: number) => {
    run(playtest, seconds);
    return spawnLabels(playtest)[0]?.text;
  };
  expect(labelAfter(0)).toBe('Wave 1');
  playtest.nextWave();
  expect([labelAfter(1.5), labelAfter(1)]).toEqual(['Wave 1', 'Next: wave 2']);
  playtest.nextWave();
  expect([labelAfter(1), labelAfter(2)]).toEqual(['Wave 2', undefined]);
});

test('waits for the player, and then runs at the chosen speed', () => {
  const { playtest } = playtestOf();
  playtest.advance(1);
  expect([playtest.state.game.time, playtest.hasProgress]).toEqual([0, false]);
  playtest.nextWave();
  playtest.set({ speed: 2 });
  playtest.advance(1 / 120);
  expect(playtest.state.game.time).toBeCloseTo(1 / 60);
  expect([playtest.state.game.waves.started, playtest.hasProgress]).toEqual([1, true]);
  playtest.nextWave();
  expect([playtest.state.game.waves.started, playtest.state.game.gold]).toEqual([2, 105]);
});

test('a click builds at once, and a finger first sees the range', () => {
  const { playtest, archer } = playtestOf();
  choose(playtest, archer, 'mouse');
  press(playtest, BESIDE_ROAD, 'mouse');
  press(playtest, { x: 5, y: 3 }, 'touch');
  expect(playtest.state.game.towers()).toHaveLength(1);
  expect(adviceFor(playtest)).toBe('Tap again to build Archer.');
  press(playtest, { x: 5, y: 3 }, 'touch');
  expect(playtest.state.game.towers()).toHaveLength(2);
});

test('a rewind after a loss opens on the wave that did it, and loses nothing until it is taken', () => {
  const { playtest } = playtestOf({ lives: 8 });
  playtest.togglePause();
  run(playtest, 600);
  const lost = playtest.state.game;
  expect(playtest.state.dialog).toBe('end');
  beginRewind(playtest);
  expect([playtest.state.game.lives, playtest.currentWave]).toEqual([2, 1]);
  endRewind(playtest, false);
  expect(playtest.state.game).toBe(lost);
  beginRewind(playtest);
  endRewind(playtest, true);
  expect(playtest.state).toMatchObject({ paused: true, dialog: undefined, game: { lives: 2, result: undefined } });
});

test('a rewind takes back a move that was made before the start', () => {
  const { playtest, archer } = playtestOf();
  build(playtest, archer, BESIDE_ROAD);
  beginRewind(playtest);
  endRewind(playtest, true);
  expect(playtest.state).toMatchObject({ waitsAt: 0, game: { gold: 100, moves: [] } });
});

function playOut(playtest: Playtest): void {
  playtest.togglePause();
  run(playtest, 600);
}

test('a loss names the enemy, and shows lives below zero only once play goes on', () => {
  const { playtest } = playtestOf({ lives: 1, enemies: [{ id: 'grunt', name: 'Ogre', speed: 4, livesCost: 2 }] });
  playOut(playtest);
  expect(endingOf(playtest)).toEqual({ title: 'Lost in wave 1', text: expect.stringContaining('went to Ogre') });
  expect([playtest.state.game.shownLives, playtest.mayKeep]).toEqual([0, false]);
  playtest.playOn();
  expect(playtest.state.game.shownLives).toBe(-1);
});

test('an endless game ends with how long it lasted', () => {
  const { playtest } = playtestOf({ waves: wavesOf({ endless: true }) });
  playtest.set({ dialog: undefined });
  playOut(playtest);
  const seconds = String(Math.floor(playtest.state.game.time)).padStart(2, '0');
  expect(endingOf(playtest).title).toBe(`You held out for 0:${seconds}`);
});

test('does not tell the player to build where there is no room', () => {
  const { playtest } = playtestOf({ markers: slots([3, 3]), towers: [{ type: 'archer', ...BESIDE_ROAD }] });
  expect(adviceFor(playtest)).toBe('Press Start when you are ready.');
});

describe('a start from a later wave', () => {
  const holding = { id: 'holding', name: 'Holding', steps: [buildStep(3, 3), buildStep(8, 3)] };

  test('is played again with the same wave and plan, and the game before can be brought back', () => {
    const { playtest } = playtestOf();
    playtest.begin(gameFromWave(playtest.setup, 1, holding.steps) as Game, 1);
    const look = ({ game, waitsAt } = playtest.state) => [waitsAt, game.tick, game.lives, game.gold, game.steps()];
    const atFirst = look();
    press(playtest, BESIDE_ROAD, 'mouse');
    sell(playtest);
    playOut(playtest);
    const atEnd = look();
    playtest.playAgain();
    expect([look(), playtest.hasProgress]).toEqual([atFirst, false]);
    playtest.bringBack();
    expect([look(), playtest.state.dialog]).toEqual([atEnd, 'end']);
  });

  test('says whose towers these are, and is no win of the whole level', () => {
    const { playtest } = playtestOf({ lives: 100 });
    playtest.begin(gameFromWave(playtest.setup, 1, holding.steps) as Game, 1, holding.name);
    playtest.playAgain();
    expect(adviceFor(playtest)).toContain('the towers of the plan “Holding”');
    playOut(playtest);
    expect(endingOf(playtest)).toEqual({ title: 'Held from wave 2 on', text: expect.stringContaining('“Holding”') });
  });

  test('is suggested with a plan that has not lost by then', () => {
    const { setup } = playtestOf().playtest;
    const idle = { id: 'idle', name: 'Idle', steps: [] };
    const offered = { all: [idle, holding], preferred: idle };
    expect([0, 1].map((wave) => suggestedStart(setup, wave, offered).plan)).toEqual([idle, holding]);
  });

  test('in a level that is lost by then is judged by the waves that the player played', () => {
    const { playtest } = playtestOf();
    playtest.begin(gameFromWave(playtest.setup, 1, []) as Game, 1);
    playOut(playtest);
    expect(endingOf(playtest)).toEqual({
      title: '6 lives lost from wave 2 on',
      text: 'The level was lost in wave 1, before you took over.',
    });
    beginRewind(playtest);
    expect(playtest.currentWave).toBe(1);
    showMoment(playtest, 0);
    endRewind(playtest, true);
    playOut(playtest);
    expect(endingOf(playtest).title).toBe('Lost in wave 1');
  });

  test('is offered the best plan once, and prefers it while it is watched', () => {
    const editor = new TestEditor(planLevel([], { plans: [{ id: 'own', name: 'Own', steps: [] }] }));
    const best = { steps: holding.steps, margin: 1 };
    const names = ({ all, preferred } = offeredPlans(editor)) => [all.map(({ name }) => name), preferred?.name];
    recordSearch(editor, { level: editor.level, answer: best } as unknown as Search);
    expect(names()).toEqual([['Best plan', 'Own'], 'Own']);
    watchPlan(editor, best);
    expect(names()).toEqual([['Best plan', 'Own'], 'Best plan']);
    keepPlan(editor, best);
    expect(names()).toEqual([['Own', 'Best plan'], 'Best plan']);
    editor.run('undo').edit('Lives', (level) => ({ ...level, lives: 99 }));
    expect(names()[0]).toEqual(['Own']);
  });
});

test('the keys reach every slot', () => {
  const { level, playtest } = playtestOf({ markers: slots([1, 1], [1, 8], [7, 5], [14, 2]) });
  const { game } = playtest.state;
  let place = firstPlace(level, game);
  expect(placeToward(level, game, place, { x: 1, y: 0 })).toEqual({ x: 14, y: 2 });
  const visited = Array.from({ length: 4 }, () => (place = placeInTurn(level, game, place, 1)));
  expect(visited.map(({ x, y }) => `${x},${y}`)).toEqual(['14,2', '1,1', '1,8', '7,5']);
});

describe('the briefing', () => {
  test.each([
    [{ waves: [] }, 'has no waves'],
    [{ waves: wavesOf({ count: 0 }) }, 'No wave sends an enemy'],
    [{ lives: 0 }, 'starts with no lives'],
    [{ waves: wavesOf({ count: 60_000, interval: 0 }) }, 'past the limit of 50,000'],
    [
      {
        enemies: [
          { id: 'grunt', speed: 1, children: [{ enemy: 'mite', count: 100_000 }] },
          { id: 'mite', speed: 1 },
        ],
      },
      '1,000,000',
    ],
  ])('refuses %j', (more, reason) => {
    const level = planLevel([], more);
    expect(whyUnplayable(level, setupOf(level))?.text).toContain(reason);
  });

  test.each([
    [{}, []],
    [{ waves: wavesOf({ endless: true }) }, ['This level never ends']],
    [{ waves: wavesOf({ count: 5000, interval: 1 }) }, ['This level is too long to finish']],
    [{ markers: slots([3, 3]), towers: [{ type: 'archer', ...BESIDE_ROAD }] }, ['There is no place to build']],
    [
      { tiles: { types: [{ symbol: '#', buildable: false }], rows: Array(10).fill('#'.repeat(16)) } },
      ['There is no place to build'],
    ],
    [{ towers: [{ type: 'cannon', ...BESIDE_ROAD }] }, ['You start in debt']],
  ])('remarks on %j', (more, titles) => {
    expect(playtestOf(more).playtest.remarks.map(({ title }) => title)).toEqual(titles);
  });
});

test('keeping a game adds its plan and its ready-made towers in one undo step', () => {
  const level = planLevel([], { towerTypes: [], gold: 0, plans: undefined });
  expect(new Playtest(level, setupOf(level)).state.dialog).toBe('readyMade');
  const played = withReadyMade(level, Object.values(TOWER_PRESETS), suggestedGold(level));
  const playtest = new Playtest(played, setupOf(played));
  const [type] = played.towerTypes;
  build(playtest, type, BESIDE_ROAD);

  const editor = new TestEditor(level);
  keepGame(editor, level, { played, steps: playtest.state.game.steps(), time: 0 });
  expect(editor.level).toMatchObject({
    gold: 200,
    towerTypes: played.towerTypes,
    plans: [{ name: 'Playtest 1', steps: [buildStep(3, 3, { type: type.id, at: 0 })] }],
  });
  expect(editor.run('undo').level).toBe(level);
});
