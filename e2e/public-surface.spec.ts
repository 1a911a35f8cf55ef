import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { siegeWithEveryRule } from './bench/node/siege.js';

// Games and scripts rely on every name here. Adding one is a promise, and changing or removing one breaks them.

const LEVEL = 'public/examples/two-ways-round.json';
const read = (file: string) => readFileSync(file, 'utf8');
const manifest = JSON.parse(read('package.json'));
// By the package's own name, so that its `exports` map is what resolves them.
const load = (entry: string) => import(`marchline/${entry}`);
const marchline = (...args: string[]) =>
  spawnSync(process.execPath, [manifest.bin.marchline, ...args], { encoding: 'utf8' });
const printed = (...args: string[]) => JSON.parse(marchline(...args).stdout);

/** An object's own names and its class's, in alphabetical order. */
function namesIn(value: object) {
  const prototype = Object.getPrototypeOf(value);
  const inherited = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : [];
  return [...Object.keys(value), ...inherited.filter((name) => name !== 'constructor')].toSorted().join(' ');
}

function declaredIn(entry: string) {
  const declarations = read(manifest.exports[`./${entry}`].types);
  expect(declarations.replace(/export (type )?\{[^}]*\} from '[^']*';/g, '').trim()).toBe('');
  const names = [...declarations.matchAll(/\{([^}]*)\}/g)].flatMap(([, list]) => list!.match(/\w+/g)!);
  return names
    .filter((name) => name !== 'type')
    .toSorted()
    .join(' ');
}

test('the package has these entries', () => {
  expect(namesIn(manifest.exports)).toBe('./battle ./core ./formats ./package.json ./schemas/*');
  expect(namesIn(manifest.bin)).toBe('marchline');
});

test('marchline/core exports these names', async () => {
  expect(namesIn(await load('core'))).toBe('createFollower createSimulation createSpawner');
  expect(declaredIn('core')).toBe(
    'Enemy Follower FollowerOptions Frame GroupTimes LevelData Properties Simulation Spawn Spawner SpawnerOptions WaveTimes Waypoint ' +
      'createFollower createSimulation createSpawner',
  );
});

test('marchline/core returns these fields', async () => {
  const { createFollower, createSimulation, createSpawner } = await load('core');
  const level = JSON.parse(read(LEVEL));
  const simulation = createSimulation(level);
  expect(namesIn(simulation)).toBe('end enemiesAt groups waves');
  expect(namesIn(simulation.enemiesAt(1))).toBe('count group heading index x y');
  expect(namesIn(simulation.groups[0])).toBe('count end enemy id lastSpawn start wave');
  expect(namesIn(simulation.waves[0])).toBe('end id spawned start');

  const spawner = createSpawner({ ...level, enemies: [{ id: level.enemies[0].id, speed: 2 }] });
  const [spawn] = spawner.advance(0.1);
  expect(namesIn(spawner)).toBe('advance done remove time wave waveCleared');
  expect(namesIn(spawn)).toBe('enemy follow group health index properties speed time wave');
  expect(namesIn(spawn.enemy)).toBe('bounty health id livesCost properties speed');

  for (const follower of [spawn.follow(), createFollower(level, { speed: 2 })]) {
    follower.advance(2);
    expect(namesIn(follower)).toBe('advance alive distanceToExit distanceToNext heading passed speed time x y');
    expect(namesIn(follower.passed[0])).toBe('id properties x y');
  }
});

test('marchline/battle exports these names, and returns these fields', async () => {
  const entry = await load('battle');
  expect(namesIn(entry)).toBe('createBattle');
  expect(declaredIn('battle')).toBe(
    'Battle BattleEnemy BattleEvent BattleLevel BattleOptions BattleShot Command Tower createBattle',
  );
  const battle = entry.createBattle(siegeWithEveryRule());
  expect(namesIn(battle)).toBe('clone done enemies gold lives shots step time towers');
  expect(namesIn(battle.towers[0])).toBe('damage dealt id kills number paid range rank rate type x y');
  const events = battle.step([{ do: 'sell' }]);
  while (battle.shots.length === 0) events.push(...battle.step());
  expect(namesIn(battle.enemies[0])).toBe(
    'burning distanceToExit fullHealth group heading health id index slowed type wave x y',
  );
  expect(namesIn(battle.shots[0])).toBe(
    'count enemy enemyType fromX fromY group index lands time toX toY tower towerType type x y',
  );
  while (!battle.done) events.push(...battle.step());
  const oneOfEach = new Map(events.map((event) => [event.type, event]));
  expect(Object.fromEntries(Array.from(oneOfEach, ([type, event]) => [type, namesIn(event)]))).toEqual({
    waveStart: 'time type wave',
    waveCleared: 'reward time type wave',
    spawn: 'enemy enemyType group health index parent time type x y',
    shot: 'count enemy enemyType group index lands time tower towerType type x y',
    hit: 'damage enemy enemyType group index time tower towerType type x y',
    splash: 'radius time tower towerType type x y',
    chain: 'enemy enemyType fromX fromY group index time tower towerType type x y',
    kill: 'bounty enemy enemyType group index time tower towerType type x y',
    leak: 'enemy enemyType group health index livesCost time type x y',
    build: 'cost step time tower towerType type x y',
    upgrade: 'cost step time tower towerType type x y',
    sell: 'refund step time tower towerType type x y',
    call: 'bonus step time type wave',
    wait: 'cost step time type',
    refusal: 'command reason step time type',
  });
});

test('marchline/formats exports these names', async () => {
  expect(namesIn(await load('formats'))).toBe('importLevel readLevel writeLevel');
  expect(declaredIn('formats')).toBe(
    'ImportOptions ImportResult Level Message Position ReadOptions ReadResult WriteResult importLevel readLevel writeLevel',
  );
});

test('marchline/formats returns these fields', async () => {
  const { importLevel, readLevel, writeLevel } = await load('formats');
  const result = readLevel(read(LEVEL));
  expect(namesIn(result)).toBe('format level locate messages');
  expect(namesIn(result.locate(['grid']))).toBe('column line');
  expect(namesIn(readLevel('{').messages[0])).toBe('column line severity text');
  for (const text of [read(LEVEL), '0,0\n3,0']) expect(namesIn(importLevel(text))).toBe('level messages');
  expect(namesIn(writeLevel(result.level, 'json'))).toBe('messages text');
  expect(() => writeLevel(result.level, 'yaml')).toThrow(
    /Use one of json, xml, routes-json, routes-xml, csharp, javascript, godot, svg, tmj, tmx, waves-csv, enemies-csv, towers-csv\.$/,
  );
});

test('the command line has these commands and flags', () => {
  const help = marchline('--help').stdout;
  const flags = [...help.matchAll(/^ {2}marchline \[?([a-z]+)/gm)].map(([, command]) => [
    command,
    marchline(command!, '--help')
      .stdout.match(/(?<=^ {2})--[\w-]+/gm)
      ?.join(' '),
  ]);
  expect(Object.fromEntries(flags)).toEqual({
    serve: '--port',
    init: '--merge',
    export: undefined,
    validate: '--json',
    convert:
      '--to --into --share --list --pick --markers --no-art --units --origin --tile-size --map-size --y-up --y-axis',
    update: '--dry-run --pick --skip --prune --no-markers --no-art',
    trace: '--at',
    report: '--json --plan --no-towers --check',
    solve: '--json --seed --effort --workers',
    tune: '--margin --keep-plan --json --seed --effort --workers',
  });
  expect(marchline('--version').stdout).toBe(`${manifest.version}\n`);
});

test('the command line exits with these codes', () => {
  expect(marchline('validate', LEVEL).status).toBe(0);
  expect(marchline('validate', 'no-such-level.json').status).toBe(1);
  expect(marchline('validate', LEVEL, '--no-such-flag').status).toBe(2);
});

test('the command line prints these JSON keys', () => {
  const [verdict] = printed('validate', 'package.json', '--json');
  expect(namesIn(verdict)).toBe('file messages valid');
  expect(namesIn(verdict.messages[0])).toBe('column line severity text');

  const [moment] = printed('trace', LEVEL, '--at', '1');
  expect(namesIn(moment)).toBe('enemies time');
  expect(namesIn(moment.enemies[0])).toBe('group heading index x y');

  const report = printed('report', LEVEL, '--json');
  expect(namesIn(report)).toBe('cutShort routes steps tooManyRoutes towers verdict waves');
  expect(namesIn(report.verdict)).toBe('lives result wave');
  expect(namesIn(report.routes[0])).toBe('length loops name path share times');
  expect(namesIn(report.routes[0].times[0])).toBe('enemy seconds');
  expect(namesIn(report.waves[0])).toBe('bounty end enemies gold health id killed leaked lives livesLost name start');

  const { steps, towers } = printed('report', 'src/battle/fixtures/plan.json', '--json');
  expect(namesIn(steps[0])).toBe('do refusal time type waited x y');
  expect(namesIn(towers[0])).toBe('damage id kills type x y');
});
