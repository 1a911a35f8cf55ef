import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fight } from '../../balance/fight.ts';
import { standingAt } from '../../balance/history.ts';
import { createBattle } from '../../battle/index.ts';
import { setUp, type Command } from '../../battle/internal.ts';
import { anyLevelWithEveryRule } from '../../battle/testing/everyRule.ts';
import { example } from '../../core/testing/levels.ts';
import { levelSchema, type Level } from '../../level/schema.ts';
import { build, planLevel } from '../../level/testing/planLevel.ts';
import { Game } from './Game.ts';
import { gameFromWave } from './laterWave.ts';
import { momentsOf } from './moments.ts';

const setupOf = (level: Level) => setUp({ ...level, plans: [] });
const withPlanOf = (level: Level, game: Game): Level => ({
  ...level,
  plans: [{ id: 'kept', name: 'Kept', steps: game.steps() }],
});
const lookOf = (game: Game) => ({
  figures: [game.tick, game.lives, game.gold, game.loss],
  livesLost: [...game.livesLost],
  towers: game.towers().map(({ type, x, y, kills }) => [type, x, y, kills]),
});

function playOn(game: Game, seconds: number): void {
  game.playOn();
  game.advance(seconds);
}

const anyCommand: fc.Arbitrary<Command> = fc.record({
  do: fc.constantFrom('build', 'build', 'build', 'upgrade', 'upgrade', 'sell', 'call'),
  type: fc.constantFrom('k0', 'k1', 'k2', 'k3'),
  x: fc.integer({ min: 0, max: 3 }),
  y: fc.integer({ min: 2, max: 4 }),
});
const anyTurns = fc.array(
  fc.record({
    wait: fc.constantFrom(0, 0, 1 / 144, 1 / 60, 0.13, 0.5, 2.718),
    commands: fc.array(anyCommand, { minLength: 1, maxLength: 8 }),
    rewindTo: fc.option(fc.nat(), { freq: 2 }),
  }),
  { minLength: 4, maxLength: 25, size: 'max' },
);

test('any game, at any frame rate and with any rewinds, replays as a plan to the same lives and gold', () => {
  let moves = 0;
  const property = fc.property(anyLevelWithEveryRule, anyTurns, (level, turns) => {
    let game = new Game(setupOf(level));
    for (const [i, { wait, commands, rewindTo }] of turns.entries()) {
      playOn(game, wait);
      for (const command of commands) game.command(command);
      const moments = rewindTo !== null && i % 4 === 3 ? momentsOf(game) : [];
      if (moments.length > 0) game = game.rewoundTo(moments[rewindTo! % moments.length]);
    }
    // It ends on a whole tick.
    playOn(game, (game.tick + 10 * level.tickRate) / level.tickRate - game.time);
    moves += game.moves.length;

    const battle = createBattle(withPlanOf(level, game));
    const events = Array.from({ length: game.tick + 1 }, () => battle.step()).flat();
    expect(events.filter(({ type }) => type === 'refusal' || type === 'wait')).toEqual([]);
    expect([battle.lives, battle.gold]).toEqual([game.lives, game.gold]);
    expect(level.lives - game.livesLost.reduce((sum, lives) => sum + lives, 0)).toBeCloseTo(game.lives);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
  expect(moves).toBeGreaterThan(300);
});

test('a command acts at once in a game that stands still, and a refused one says why and leaves no trace', () => {
  const game = new Game(setupOf(planLevel()));
  expect(game.command(build(3, 3))).toBeUndefined();
  expect(game.command(build(3, 3))).toBe('A tower stands there already.');
  expect(game.command(build(3, 4))).toMatch(/road|path/);
  expect(game.command(build(4, 3, { type: 'cannon' }))).toBe('You need 450 more gold.');
  expect([game.time, game.gold, game.steps()]).toEqual([0, 50, [build(3, 3, { at: 0 })]]);
});

test('stops at the last life, and plays on when asked', () => {
  const level = planLevel();
  const game = new Game(setupOf(level));
  game.advance(600);
  expect([game.result, game.lives, game.loss?.wave]).toEqual(['lost', 0, 0]);
  expect(game.command(build(3, 3))).toBe('The game is over.');
  playOn(game, 600);
  expect([game.result, game.lives, game.livesLost]).toEqual(['lost', -7, [6, 6]]);
});

test('an endless game that is never lost stops at the limit of an hour', () => {
  const groups = [{ enemy: 'grunt', path: 'road', endless: true, interval: 60 }];
  const game = new Game(setupOf(planLevel([], { lives: 1000, tickRate: 5, waves: [{ groups }] })));
  game.advance(5000);
  expect([game.result, game.time]).toEqual(['cut', 3600]);
});

const lanternPass = levelSchema.parse(example('lantern-pass'));

test('a rewind from a checkpoint gives the game as it was, and leaves the later one alone', () => {
  const game = new Game(setupOf(lanternPass));
  game.command({ do: 'build', type: 'cannon', x: 5, y: 5 });
  playOn(game, 90);
  game.command({ do: 'build', type: 'frost', x: 5, y: 8 });
  const then = lookOf(game);
  playOn(game, 600);
  const end = lookOf(game);
  expect(game.lives).toBeLessThan(0);

  const earlier = game.rewoundTo({ tick: game.moves[1].tick, moves: 2 });
  expect(lookOf(earlier)).toEqual(then);
  playOn(earlier, 600);
  expect(lookOf(earlier)).toEqual(end);
  expect(lookOf(game)).toEqual(end);
});

test.each(lanternPass.waves.map((_, wave) => wave))('wave index %i starts with what the plan has built', (wave) => {
  const game = gameFromWave(setupOf(lanternPass), wave, lanternPass.plans![0].steps) as Game;
  expect(game.waves.started).toBe(wave + 1);
  // Steps that wait for this very wave are the player's to make.
  const battle = createBattle(lanternPass);
  for (let tick = 0; tick < game.tick; tick++) battle.step();
  const typesOf = (towers) => towers.map(({ type, x, y }) => [type, x, y]);
  expect([game.lives, game.gold, typesOf(game.towers())]).toEqual([battle.lives, battle.gold, typesOf(battle.towers)]);
  playOn(game, 3600);
  expect(standingAt(fight(withPlanOf(lanternPass, game)), Infinity)).toMatchObject({
    lives: game.lives,
    gold: game.gold,
  });
});

test('a wave behind an endless one cannot be started from', () => {
  const groups = [{ enemy: 'grunt', path: 'road', endless: true, interval: 60 }];
  const level = planLevel([], { tickRate: 5, waves: [{ groups }, { groups }] });
  expect(gameFromWave(setupOf(level), 1, [])).toMatch(/does not start within an hour/);
});
