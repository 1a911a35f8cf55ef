import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fight } from '../../balance/fight.ts';
import { verdictText } from '../../balance/verdict.ts';
import { createBattle } from '../../battle/index.ts';
import { anyLevelWithEveryRule } from '../../battle/testing/everyRule.ts';
import { fillMissingIds } from '../items.ts';
import type { Level } from '../schema.ts';
import { build, planFile, planLevel, sell, upgrade } from '../testing/planLevel.ts';
import { findProblems } from './index.ts';
import { deadStepsOf } from './deadSteps.ts';
import { at, linkTo } from './testing/levels.ts';

const codes = (level: Level) => findProblems(level).map(({ code }) => code);
const call = (more = {}) => ({ do: 'call' as const, ...more });
const grunt = (more = {}) => ({ id: 'grunt', name: 'Grunt', speed: 1, health: 30, bounty: 10, ...more });
const bat = (more = {}) => grunt({ id: 'bat', name: 'Bat', flying: true, ...more });
const bears = (enemy: string, count = 1) => ({ children: [{ enemy, count }] });
const archer = (more = {}) => ({ id: 'archer', name: 'Archer', range: 2, damage: 10, rate: 2, cost: 50, ...more });
const flak = (more = {}) => archer({ id: 'flak', name: 'Flak', targets: 'air', ...more });
const ranks = (first: object, second: object) => [
  archer({ ...first, upgrades: [{ to: 'archer2' }] }),
  archer({ ...second, id: 'archer2', name: 'Archer II', buildable: false }),
];
const ground = { targets: 'ground' };
const roster = (enemies, towerTypes, more = {}) => planLevel([], { enemies, towerTypes, ...more });
const resists = (type: string, factor: number) => ({ resistances: [{ type, factor }] });
const burning = (more = {}) => ({ burn: { rate: 1, duration: 2, ...more }, damageType: 'fire' });
const standing = (x: number, y: number, type = 'archer') => ({ towers: [{ type, x, y }] });
const slot = (x: number, y: number) => ({ markers: [{ kind: 'slot', x, y }] });
const sending = (...groups: object[]) => ({
  waves: groups.map((more, i) => ({ id: `w${i + 1}`, groups: [{ enemy: 'grunt', path: 'road', ...more }] })),
});
const row4 = (type: object) => ({
  tiles: {
    types: [{ symbol: '#', ...type }],
    rows: Array.from({ length: 10 }, (_, y) => (y === 4 ? '#' : ' ').repeat(16)),
  },
});
const generations = Array.from({ length: 31 }, (_, i) =>
  grunt({ id: i ? `g${i}` : 'grunt', ...(i < 30 && bears(`g${i + 1}`, 10)) }),
);
const DEEP = planLevel([], { enemies: generations, ...standing(2, 3) });
const brood = (count: number, children: number) =>
  planLevel([], {
    enemies: [grunt(bears('bat', children)), bat()],
    ...sending({ count, interval: 0.01 }),
    ...standing(2, 3),
  });

// prettier-ignore
const FAULTY: [code: string, level: Level, text: string, fix?: string][] = [
  ['unhittable-enemy', roster([grunt({ flying: true })], [archer(ground)]), 'Nothing can hit Grunt: it flies', 'Let Archer hit flyers too'],
  ['unhittable-enemy', roster([grunt(bears('bat')), bat()], [archer(ground), flak({ rate: 0 })]), 'Nothing can hit Bat', 'Let Archer hit flyers too'],
  ['unhittable-enemy', roster([grunt()], [flak()]), 'it walks', 'Let Flak hit the ground too'],
  ['unhurt-enemy', roster([grunt({ armour: 10 })], [archer(), flak({ damage: 99 })]), 'armour of Grunt: it is 10, and the hardest hit on it, from Archer, is 10', 'Set the armour to 5'],
  ['unhurt-enemy', roster([grunt({ armour: 6, ...resists('', 0.5) })], [archer()]), 'from Archer, is 5', 'Set the armour to 2'],
  ['unhurt-enemy', roster([grunt(bears('bat')), bat({ armour: 20 })], [archer(burning({ duration: 0 }))]), 'armour of Bat', 'Set the armour to 5'],
  ['unhurt-enemy', roster([grunt(resists('fire', 0))], [archer(burning())]), 'Grunt: it is immune'],
  ['unhurt-enemy', roster([grunt({ flying: true })], [archer(ground), flak({ damage: 0 })]), 'those that can hit it do no damage'],
  ['unhurt-enemy', roster([grunt({ armour: 500 })], ranks({}, { damage: 100 })), 'from Archer II, is 100', 'Set the armour to 5'],
  ['unhittable-enemy', roster([grunt({ flying: true })], ranks(ground, ground).toReversed()), 'Nothing can hit Grunt', 'Let Archer hit flyers too'],
  ['needs-upgrade', roster([grunt({ flying: true })], ranks(ground, {})), 'Only an upgrade, such as Archer II, can hit Grunt, and no plan or starting tower has one', 'Let Archer hit flyers too'],
  ['needs-upgrade', roster([grunt({ armour: 50 })], ranks({}, { damage: 100 })), 'can hurt Grunt', 'Set the armour to 5'],
  ['needs-upgrade', roster([grunt(resists('', 0))], ranks({}, burning())), 'can hurt Grunt'],
  ['unreachable-upgrade', roster([grunt()], [archer(), flak({ buildable: false, upgrades: [{ to: 'flak' }] })]), 'Flak can never stand: it cannot be built, and no upgrade leads to it', 'Let it be built'],
  ['missing-child', roster([grunt(bears('gone'))], []), 'Grunt has the child "gone"', 'Remove the child'],
  ['missing-upgrade', roster([grunt()], [archer({ upgrades: [{ to: 'gone' }] })]), 'Archer upgrades to "gone"', 'Remove the upgrade'],
  ['own-descendant', roster([grunt(bears('grunt'))], []), 'Grunt is its own child', 'Remove Grunt from its children'],
  ['own-descendant', roster([grunt(bears('bat')), bat(bears('grunt'))], []), 'Bat is its own descendant, through Grunt', 'Remove Grunt from its children'],
  ['too-many-children', DEEP, 'over a billion, past the limit of 1,000,000 enemies'],
  ['too-many-children', brood(100_000, 20), 'Group 1 of Wave 1 sends 100,000 × Grunt, with 20 descendants each'],
  ['tower-on-road', planLevel([upgrade(3, 4)], standing(3, 4)), 'Tower 1 stands on the road, at 3, 4', 'Move it to 3, 3'],
  ['slot-on-road', planLevel([upgrade(3, 4)], { ...slot(3, 4), ...standing(3, 4) }), 'A slot lies on the road, at 3, 4', 'Move it to 3, 3'],
  ['unbuildable-tower', planLevel([], { ...standing(3, 4), ...row4({ buildable: false }) }), 'Tower 1', 'Delete the tower'],
  ['slot-on-road', planLevel([build(3, 4)], { ...slot(3, 4), ...row4({ buildable: false }) }), 'A slot lies on the road', 'Move it to 3, 3'],
  ['slot-on-road', planLevel([], { ...slot(3, 0), grid: { width: 9, height: 1 }, paths: [{ id: 'road', waypoints: [at(0, 0), at(8, 0)] }] }), 'A slot', 'Delete it'],
  ['step-never-runs', planLevel([build(2, 3, { type: 'gone' })]), 'no tower type "gone"', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 3, { type: 'longbow' })]), 'Step 1 of Main (Build Longbow at 2, 3) can never run. The tower type "Longbow" cannot', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 3)], standing(2, 3)), 'stands there already', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 3)], slot(5, 5)), 'no slot', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 4), upgrade(2, 4), build(1, 1), sell(2, 4)]), 'on the road. 2 later steps there fail with it', 'Delete it and 2 later steps there'],
  ['step-never-runs', planLevel([build(2, 3), sell(2, 3), upgrade(2, 3)]), 'No tower stands there', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 3), upgrade(2, 3, { type: 'ballista' })]), 'is "Archer", which has no upgrade to "Ballista"', 'Delete the step'],
  ['step-never-runs', planLevel([{ do: 'sell' }]), 'needs a place', 'Delete the step'],
  ['step-never-runs', planLevel([build(2, 3, { wave: 'gone' }), upgrade(2, 3)]), 'the wave "gone"', 'Do not wait for that wave'],
  ['step-never-runs', planLevel([call(), call()]), 'Step 2 of Main (Call the next wave) can never run. Every wave has started', 'Delete the step'],
  ['step-never-runs', planLevel([call({ wave: 'second' })]), 'Every wave has started', 'Delete the step'],
  ['step-never-runs', planLevel([call({ at: 5 })], { waves: [{ delay: 5 }] }), 'Every wave has started', 'Delete the step'],
];

test.each(FAULTY)('finds %s (case %#), and its fix leaves a sound level', (code, level, text, label) => {
  expect(findProblems(level)).toMatchObject([{ code, text: expect.stringContaining(text) }]);
  const { fix } = findProblems(level)[0];
  expect(fix?.label).toBe(label);
  if (fix) expect(codes(fix.apply(level))).toEqual([]);
});

const [road] = planFile().paths;
const flight = { id: 'sky', waypoints: [at(0, 0), at(3, 8), at(8, 4.2)] };
const overRock = (flyer: object, more: object[] = [], sky = flight) =>
  planLevel([], {
    enemies: [grunt(), flyer],
    paths: [{ ...road, waypoints: [at(0, 4), at(15, 4, { id: 'exit' })] }, sky],
    tiles: {
      types: [{ symbol: '#', walkable: false }],
      rows: Array.from({ length: 10 }, (_, y) => (y === 2 ? '#' : ' ').repeat(16)),
    },
    ...sending({}, { enemy: 'bat', path: 'sky' }, ...more),
  });

describe('no problem', () => {
  // prettier-ignore
  test.each(Object.entries({
    'a flyer and no tower types': roster([grunt({ flying: true, armour: 99 })], []),
    'a flyer that is never sent': roster([grunt(bears('bat', 0)), bat({ armour: 99 })], [archer(ground)]),
    'a flyer that a planned upgrade hits': planLevel([build(2, 3), upgrade(2, 3, { type: 'archer2' })], { enemies: [grunt({ flying: true })], towerTypes: ranks(ground, {}) }),
    'a flyer that a starting tower hits': roster([grunt({ flying: true })], [archer(ground), flak({ buildable: false })], standing(2, 3, 'flak')),
    'armour that a burn gets under': roster([grunt({ armour: 99 })], [archer(burning())]),
    'armour that a weakness opens': roster([grunt({ armour: 25, ...resists('fire', 3) })], [archer({ damage: 20 }), archer({ id: 'torch', damageType: 'fire' })]),
    'armour that a growing chain pierces': roster([grunt({ armour: 30 })], [archer({ chain: { jumps: 2, range: 3, factor: 2 } })]),
    'towers that do no damage to anyone': roster([grunt()], [archer({ damage: 0 })]),
    'exactly the limit of enemies': brood(100_000, 9),
    'a tower under a flight': roster([grunt({ flying: true })], [archer()], standing(3, 4)),
    'a marker of the game on the road': planLevel([], { markers: [{ kind: 'base', x: 15, y: 4 }] }),
    'a flight over rock that ends by the road': overRock(bat()),
    'a flight that joins the road': overRock(bat(), [], { id: 'sky', waypoints: [at(0, 0), at(9, 0, linkTo('exit'))] }),
    'a place that is used again': planLevel([build(2, 3), upgrade(2, 3), sell(2, 3), build(2, 3), call()]),
  }))('in %s', (_, level) => expect(findProblems(level)).toEqual([]));
});

test("a flight is ground again once a walker takes it, or a flyer's child does", () => {
  expect(codes(overRock(bat(), [{ path: 'sky' }]))).toEqual(['near-miss', 'unwalkable-leg']);
  expect(codes(overRock(bat(bears('grunt'))))).toEqual(['near-miss', 'unwalkable-leg']);
});

test('a type that can never stand hits nothing, and neither do its upgrades', () => {
  const types = [
    archer(ground),
    flak({ buildable: false, upgrades: [{ to: 'sam' }] }),
    flak({ id: 'sam', name: 'Sam', buildable: false }),
  ];
  const level = roster([grunt({ flying: true })], types);
  const [unhit, first, second] = findProblems(level);
  expect([unhit.code, second.text]).toEqual(['unhittable-enemy', expect.stringContaining('Flak, which leads to it')]);
  expect(codes(first.fix.apply(level))).toEqual([]);
});

test('a step waits in vain for the wave after an endless one, unless the plan calls it', () => {
  const waves = sending({ endless: true }, {});
  const steps = [build(2, 3, { wave: 'w2' }), build(1, 1)];
  expect(findProblems(planLevel(steps, waves)).at(-1).text).toContain(
    'Wave 2, which never starts. It holds up 1 later step',
  );
  expect(codes(planLevel([call(), ...steps], waves))).not.toContain('step-never-runs');
});

test('each plan is judged on its own', () => {
  const plans = ['a', 'b'].map((id) => ({
    id,
    steps: [upgrade(2, 3), sell(2, 3), ...(id === 'b' ? [sell(2, 3)] : [])],
  }));
  expect(findProblems(planLevel([], { plans, ...standing(2, 3) }))).toMatchObject([
    { subject: { kind: 'step', id: '2 b' }, place: ['plans', 1, 'steps', 2], at: { x: 2, y: 3 } },
  ]);
});

test.each([DEEP, brood(100_000, 20)])('with too many children, no tick is played (case %#)', (level) => {
  expect(() => createBattle(level)).toThrow('past the limit of 1000000 enemies');
  const outcome = fight(level);
  expect([outcome.work, verdictText(level, outcome).cause]).toEqual([0, expect.stringContaining('children included')]);
});

test('a wave that a limit cuts short is not said to go on for ever', () => {
  const enemies = [grunt({ health: 1, ...bears('bat') }), bat({ health: 1e9, speed: 1e-3 })];
  const level = planLevel([], { enemies, tickRate: 1, ...sending({}), ...standing(2, 3) });
  expect(verdictText(level, fight(level)).cause).toBe("Play stops at 60:00.0, at the timeline's limit of one hour.");
});

const SLOW = { timeout: 120_000 };
const RUNS = Number(process.env.RUNS ?? 200);

/** Also with little gold, no starting tower and an endless wave, which the engine's own levels seldom have. */
const anyBattle = fc
  .tuple(anyLevelWithEveryRule, fc.constantFrom(undefined, 0, 30), fc.boolean(), fc.nat(5))
  .map(([level, gold = level.gold, isBare, endless]) => {
    const waves = level.waves.map((wave, i) =>
      i === endless
        ? { ...wave, groups: wave.groups.map((group) => ({ ...group, endless: true, interval: 2 })) }
        : wave,
    );
    const changed = structuredClone({ ...level, gold, waves, towers: isBare ? [] : level.towers });
    fillMissingIds(changed);
    return changed;
  });

test('what is said never to happen never does in the engine, and no illegal step is missed', SLOW, () => {
  const seen = new Set<string>();
  const property = fc.property(anyBattle, (level) => {
    const dead = deadStepsOf(level);
    const never = new Set(dead.flatMap(({ index, followers }) => [index, ...followers]));
    const about = (code: string) =>
      findProblems(level).flatMap((problem) => (problem.code === code ? problem.subject.id : []));
    const [unhit, unhurt, unbuilt] = ['unhittable-enemy', 'unhurt-enemy', 'unreachable-upgrade'].map(about);
    for (const kind of [...dead.map(({ fault }) => fault.kind), ...codes(level)]) seen.add(kind);
    for (const battle = createBattle(level); battle.time < 20;) {
      for (const event of battle.step()) {
        if (['build', 'upgrade', 'sell', 'call'].includes(event.type)) {
          expect(never).not.toContain(event.step);
          expect(unbuilt).not.toContain(event.towerType);
        }
        if (event.type === 'refusal' && event.command.do !== 'call') expect(never).toContain(event.step);
        if (
          event.type === 'hit' &&
          (unhit.includes(event.enemyType) || (event.damage > 0 && unhurt.includes(event.enemyType)))
        )
          expect.fail(`${event.enemyType} is hurt`);
      }
    }
  });
  fc.assert(property, { seed: 13, numRuns: RUNS });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'illegal',
      'missingWave',
      'lateWave',
      'unhittable-enemy',
      'unhurt-enemy',
      'unreachable-upgrade',
    ]),
  );
});

test('with every rule in use, a fix removes its problem', SLOW, () => {
  const property = fc.property(anyBattle, (level) => {
    for (const { code, text, subject, place, fix } of findProblems(level)) {
      if (!fix) continue;
      const alike = (of: Level) =>
        findProblems(of).filter(
          (problem) =>
            problem.code === code && problem.subject.id === subject.id && problem.place.at(-1) === place.at(-1),
        );
      const fixed = fix.apply(level);
      // The next step may take over its number.
      if (subject.kind === 'step' && fixed.plans[0].steps.length < level.plans[0].steps.length) continue;
      expect(alike(fixed).length, text).toBeLessThan(alike(level).length);
    }
  });
  fc.assert(property, { seed: 13, numRuns: RUNS / 4 });
});
