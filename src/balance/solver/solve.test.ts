import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyLevelWithEveryRule } from '../../battle/testing/everyRule.ts';
import { createSimulation } from '../../core/index.ts';
import { levelSchema } from '../../level/schema.ts';
import { build, sell, upgrade } from '../../level/testing/planLevel.ts';
import { withTunedPlan } from '../../level/tunedPlan.ts';
import { replayed, slots, solvable, wavesOf } from '../testing/solvable.ts';
import { PlanTester } from './PlanTester.ts';
import { anyChanges } from './changes.ts';
import { SeededRandom } from './SeededRandom.ts';
import { searchSpaceOf } from './searchSpace.ts';
import { findingsOf } from './findings.ts';
import { changed, stepsOf } from './purchases.ts';
import { queued } from './queue.ts';
import { greedyPreferences, extendGreedily } from './greedy.ts';
import { solve } from './solve.ts';
import { runHere } from './tasks.ts';

const QUICK = { effort: 8 };
/** A search plays hundreds of battles, and each costs what its ticks do. */
const FEW_TICKS = 3;
const solved = (level, options = {}) => solve(level, runHere, { ...QUICK, ...options });
const titlesOf = async (level) => findingsOf(level, await solved(level)).map(({ title }) => title);
const lanternPass = () => levelSchema.parse(JSON.parse(readFileSync('public/examples/lantern-pass.json', 'utf8')));
const tower = (id, more = {}) => ({ id, name: id, range: 2, damage: 10, rate: 2, cost: 50, ...more });

function expectConfirmed(level, { steps, margin, verdict, waves }) {
  const asItIs = replayed(level, steps);
  expect(asItIs.verdict).toEqual(verdict);
  expect(asItIs.steps.filter(({ refusal }) => refusal)).toEqual([]);
  if (margin >= 1) expect(verdict.result).toBe('holds');
  for (const part of margin > 0 ? [1, 0.95, 0.9] : [])
    expect(replayed(level, steps, margin * part).verdict.result).toBe('holds');
  waves.forEach((wave, i) => {
    for (const part of wave.margin > 0 ? [1, 0.95, 0.9] : [])
      expect(replayed(level, steps, wave.margin * part, i).waves[i].leaked).toBe(0);
  });
}

test('one tower that gets five shots of 30 at an enemy of 100 health has a margin of 1.5', async () => {
  const answer = await solved(
    solvable({
      lives: 1,
      markers: slots([8, 4], [8, 9]),
      enemies: [{ id: 'grunt', speed: 1, health: 100 }],
      towerTypes: [tower('bow', { range: 2.2, damage: 30, rate: 1 })],
      waves: [{ id: 'only', groups: [{ enemy: 'grunt', path: 'road' }] }],
    }),
  );
  expect(answer).toMatchObject({
    margin: 1.5,
    steps: [{ do: 'build', type: 'bow', x: 8, y: 4 }],
    verdict: { result: 'holds', lives: 1 },
    waves: [{ id: 'only', margin: 1.5 }],
    careless: { games: 100, won: 100 },
  });
});

test('it finds what a greedy player misses: a slow that does more than a second tower', async () => {
  const level = solvable({
    gold: 110,
    enemies: [{ id: 'grunt', speed: 1, health: 30 }],
    markers: slots([8, 3], [8, 5]),
    towerTypes: [tower('bow'), tower('glue', { damage: 0, cost: 60, slow: { factor: 0.1, duration: 3 } })],
  });
  const progress = [];
  const answer = await solved(level, { onProgress: ({ best }) => progress.push(best.margin) });
  expect(answer.steps.map(({ type }) => type).toSorted()).toEqual(['bow', 'glue']);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(answer.margin).toBeGreaterThan(1.1 * progress[0]);
  expectConfirmed(level, answer);
});

test('on any level, the report confirms the plan and every margin', async () => {
  let searched = 0;
  // Enemies that never leave, or are stunned for good, make battles of an hour. The next test has such a level.
  const levels = anyLevelWithEveryRule
    .map((level) => ({ ...level, gold: 500, lives: 2, tickRate: FEW_TICKS }))
    .filter(({ towerTypes }) => towerTypes.every(({ slow }) => slow?.factor !== 0))
    .filter((level) => createSimulation(level).end > 0 && createSimulation(level).end < 60);
  const property = fc.asyncProperty(levels, async (level) => {
    const answer = await solved(level, { effort: 1 });
    if ('obstacle' in answer) return;
    expectConfirmed(level, answer);
    if (answer.steps.length > 0) searched++;
  });
  await fc.assert(property, { seed: 14, numRuns: 12 });
  expect(searched).toBeGreaterThan(5);
}, 30_000);

test('the report also confirms a plan against enemies that only towers can remove', async () => {
  const waypoints = [
    { id: 'start', x: 7, y: 4 },
    { x: 9, y: 4, links: [{ to: 'start' }] },
  ];
  const parts = { paths: [{ id: 'road', waypoints }], markers: slots([8, 5]), waves: wavesOf(1), tickRate: 1 };
  const level = solvable({ ...parts, towerTypes: [tower('bow')] });
  const answer = await solved(level, { effort: 1 });
  expect(answer.margin).toBeGreaterThan(1);
  expectConfirmed(level, answer);
});

test('a plan that is played on from a checkpoint ends as it does from the start, and is legal', () => {
  const level = { ...lanternPass(), tickRate: FEW_TICKS };
  const space = searchSpaceOf({ ...level, plans: [] }, []);
  const [tester, random] = [new PlanTester(space), new SeededRandom(1)];
  let incumbent = tester.play(extendGreedily(space, [], greedyPreferences(space)[0]), 1.6);
  let resumed = 0;
  for (let i = 0; i < 40; i++) {
    const plan = anyChanges({ ...incumbent, space, buildable: space.buildable, random }, 1).reduce(
      changed,
      incumbent.plan,
    );
    const [rival, whole] = [tester.playIfBetter(incumbent, plan), tester.play(plan, incumbent.factor)];
    expect(rival !== undefined).toBe(whole.harm < incumbent.harm);
    if (!rival) continue;
    expect([rival.harm, rival.made]).toEqual([whole.harm, whole.made]);
    if (rival.moments[0] === incumbent.moments[0]) resumed++;
    incumbent = rival;
  }
  expect(resumed).toBeGreaterThan(1);
  expect(replayed(level, stepsOf(space, incumbent.plan)).steps.filter(({ refusal }) => refusal)).toEqual([]);
}, 30_000);

test('the answer is the same in whatever order the tasks end', async () => {
  const towerTypes = [tower('bow'), tower('mortar', { splash: 1, cost: 70 })];
  const level = solvable({ markers: [], towerTypes, tickRate: FEW_TICKS, waves: wavesOf(1, 2) });
  const random = new SeededRandom(3);
  const jumbled = async (name, ...args) => {
    await setTimeout(random.below(8));
    return structuredClone(await runHere(name, ...structuredClone(args)));
  };
  expect(await solve(level, jumbled, { effort: 10, seed: 5 })).toEqual(await solved(level, { effort: 10, seed: 5 }));
}, 30_000);

test("it is no worse than an earlier answer or the level's own plan, whose sales and illegal steps it leaves out", async () => {
  const own = [build(9, 9), build(8, 5), upgrade(8, 5), sell(3, 3), upgrade(8, 5, { type: 'ballista' }), build(3, 3)];
  const level = solvable({ plans: [{ steps: own }], tickRate: FEW_TICKS });
  const first = await solved(level, { effort: 20 });
  const stopped = await solved(level, { start: first, seed: 9, stop: AbortSignal.abort() });
  expect(stopped).toMatchObject({ margin: first.margin, steps: first.steps, wasStopped: true });
  expect(stopped.careless).toBeUndefined();
  expectConfirmed(level, await solved(level, { stop: AbortSignal.abort() }));
});

test('at a stop, the climbs that wait for a worker are not run', async () => {
  const [level, stopping, ran] = [solvable(), new AbortController(), []];
  const noting = (name, ...args) => {
    if (ran.push(name) && name === 'climb') stopping.abort();
    return runHere(name, ...args);
  };
  const answer = await solve(level, queued(noting, 1, stopping.signal), { stop: stopping.signal });
  expect(ran.slice(ran.indexOf('climb'), -level.waves.length)).toEqual(['climb', 'finish', 'confirm']);
  expectConfirmed(level, answer);
});

test('it keeps to the plan of a tuning unless another is clearly better, and says so', async () => {
  const towerTypes = [tower('best', { damage: 20 }), tower('good', { damage: 19 }), tower('poor', { damage: 15 })];
  const tunedAgainst = (type) =>
    withTunedPlan(solvable({ lives: 1, markers: slots([8, 5]), towerTypes, waves: wavesOf(1) }), [
      build(8, 5, { type }),
    ]);
  const told = new Set();
  const onProgress = ({ best }) => told.add(best.margin);
  const [kept, dropped] = [await solved(tunedAgainst('good'), { onProgress }), await solved(tunedAgainst('poor'))];
  expect(kept).toMatchObject({ steps: [{ type: 'good' }], better: { steps: dropped.steps, margin: dropped.margin } });
  expect(findingsOf(tunedAgainst('good'), kept)[1].title).toBe(`The best plan found reaches ${dropped.margin}×`);
  expect([...told]).toEqual([kept.margin]);
  expect([dropped.steps[0].type, dropped.better]).toEqual(['best', undefined]);
});

test('it upgrades a starting tower where nothing else can be done', async () => {
  const level = solvable({ markers: slots([8, 5]), towers: [{ type: 'archer', x: 8, y: 5 }] });
  const answer = await solved(level);
  expect(answer.steps.map((step) => `${step.do} ${step.type}`)).toEqual(['upgrade longbow', 'upgrade ballista']);
  expectConfirmed(level, answer);
});

test('where even a player who builds nothing wins, it says so, and measures the waves against a plan that builds', async () => {
  const level = solvable({ lives: 50, plans: [{ steps: [] }] });
  const answer = await solved(level, { start: { steps: [], margin: 100 } });
  expect(answer.margin).toBe(100);
  expect(answer.waves.filter(({ margin }) => margin === 0)).toEqual([]);
  expect(findingsOf(level, answer)[0].text).toContain('cannot take 50 lives however strong');
  expect(findingsOf(level, answer).map(({ topic }) => topic)).not.toContain('alone');
});

describe('in plain words', () => {
  test.each([
    ['no towers', { towerTypes: [] }],
    [
      'a tower that does no harm',
      { towerTypes: [tower('twig', { damage: 0 })], towers: [{ type: 'twig', x: 8, y: 5 }] },
    ],
  ])('a level with %s and lives to spare is not praised for its margin', async (_, more) => {
    const level = solvable({ lives: 50, ...more });
    expect(findingsOf(level, await solved(level))[0]).toMatchObject({ title: 'It cannot be lost', isWorrying: true });
  });

  test('it names the spike, the dull waves, the type that is enough and the one that is not worth its price', async () => {
    const level = solvable({
      gold: 150,
      lives: 1,
      waves: wavesOf(0.3, 1, 1.6, 1),
      towerTypes: [tower('Bow'), tower('Twig', { damage: 2, cost: 80 })],
    });
    expect(await titlesOf(level)).toEqual([
      expect.stringMatching(/^It can be won: margin 1\.\d+×$/),
      'The spike is Wave 3',
      'Wave 1 is dull',
      'A careless player wins 100%',
      'Bow is all you need',
      'This search found no use for Twig',
    ]);
  });

  test('two types that are each needed both have a use', async () => {
    const enemies = [
      { id: 'grunt', speed: 1, health: 20 },
      { id: 'bat', speed: 1, health: 20, flying: true },
    ];
    const waves = [{ groups: enemies.map(({ id }) => ({ enemy: id, path: 'road', count: 2 })) }];
    const towerTypes = [tower('Pit', { targets: 'ground' }), tower('Net', { targets: 'air' })];
    const titles = await titlesOf(solvable({ enemies, waves, towerTypes }));
    expect(titles.at(-1)).toBe('No one tower type is enough');
  });

  test('a type that is just as good as the one in the best plan is worth its price', async () => {
    const titles = await titlesOf(
      solvable({ towerTypes: [tower('Bow'), tower('Twin'), tower('Twig', { damage: 1 })] }),
    );
    expect(titles.at(-1)).toBe('This search found no use for Twig');
  });

  test('where most waves get through, it does not say that all is even', async () => {
    expect((await titlesOf(solvable({ waves: wavesOf(0.1, 1e6, 1e6, 1e6) })))[1]).toBe('3 of 4 waves get through');
  });

  test('"no way found" does not claim to be a proof', async () => {
    const level = solvable({ waves: wavesOf(1, 200) });
    const [{ title, text }] = findingsOf(level, await solved(level));
    expect(title).toMatch(/^No way found: margin 0\.\d+×$/);
    expect(text).toContain('That is no proof that nobody can win.');
  });
});

describe('with no search', () => {
  const group = { enemy: 'grunt', path: 'road' };
  test.each([
    ['Wave 1 has an endless group', { waves: [{ groups: [{ ...group, endless: true }] }] }],
    ['the limit of 20,000 enemies', { waves: [{ groups: [{ ...group, count: 900_000, interval: 0 }] }] }],
    ['limit of one hour', { waves: [{ groups: [{ ...group, count: 100, interval: 60 }] }] }],
    [
      'range checks in one battle',
      {
        enemies: [{ id: 'grunt', speed: 0.001, armour: 1000, heal: { rate: 1 } }],
        waves: [{ groups: [{ ...group, count: 2000, interval: 0 }] }],
      },
    ],
    ['some enemies never reach an exit', { enemies: [{ id: 'grunt', speed: 0, armour: 1000 }] }],
    ['starts with no lives', { lives: 0 }],
    ['No wave sends an enemy', { waves: [] }],
    ['the starting towers cost 500 gold', { towers: [{ type: 'cannon', x: 3, y: 3 }] }],
  ])(
    'it says: %s',
    async (words, parts) => {
      expect((await solved(solvable(parts))).obstacle).toContain(words);
    },
    30_000,
  );

  test.each([
    ['The level has no tower types.', { towerTypes: [] }],
    ['No tower type is buildable.', { towerTypes: [tower('bow', { buildable: false })] }],
    ['There is never enough gold for a tower.', { towerTypes: [tower('bow', { cost: 5000 })] }],
    ['There is never enough gold for a tower.', { gold: 0, enemies: [{ id: 'grunt', speed: 1, bounty: 500 }] }],
    ['There is no place to build: no free slot is in reach of a road.', { markers: slots([8, 9.4]) }],
    [
      'There is no place to build: no free, buildable cell is in reach of a road.',
      { markers: [], tiles: { types: [{ symbol: '~', buildable: false }], rows: Array(10).fill('~'.repeat(16)) } },
    ],
  ])('it measures the level as it stands, and says: %s', async (nothingToBuy, parts) => {
    expect(await solved(solvable(parts))).toMatchObject({
      nothingToBuy,
      steps: [],
      margin: 0,
      verdict: { result: 'lost' },
    });
  });
});
