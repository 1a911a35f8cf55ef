import { describe, expect, test } from 'vitest';
import { withPlan } from '../battle/internal.ts';
import { writeLevel } from '../formats/index.ts';
import { example, readClean } from '../formats/testing/levels.ts';
import { straightFlights } from '../level/flights.ts';
import type { Level } from '../level/schema.ts';
import { fight } from './fight.ts';
import { endingsBetween } from './history.ts';
import { verdictOf } from './verdict.ts';

const file = example('lantern-pass.json');
const level = readClean(file);

/** Plays a plan with every enemy's health multiplied. */
function play(plan: string, factor = 1) {
  const enemies = level.enemies.map((enemy) => ({ ...enemy, health: enemy.health * factor }));
  const played: Level = withPlan({ ...level, enemies }, plan);
  const outcome = fight(played);
  const leaks = endingsBetween(outcome, -1, Infinity, Infinity).filter(({ killed }) => !killed);
  const leaked = new Set(leaks.map(({ group }) => level.enemies[outcome.groups[group]!.enemy]!.id));
  return { outcome, leaked: [...leaked], verdict: verdictOf(played, outcome) };
}

test('Lantern Pass is as the editor writes it, and opens on the plan that holds', () => {
  expect(writeLevel(level, 'json').text).toBe(file);
  expect(level.plans!.map(({ id }) => id)).toEqual(['mixed', 'cannons']);
  expect([...straightFlights(level)].map((index) => level.paths[index]!.name)).toEqual(['Moth flight']);
});

describe('Mixed towers', () => {
  test('holds, with every step paid for and every tower killing', () => {
    const { verdict, outcome } = play('mixed');
    expect(verdict).toEqual({ result: 'holds', lives: 9, wave: null });
    expect(outcome.steps.filter(({ time }) => time === Infinity)).toEqual([]);
    expect(outcome.towers.filter(({ kills }) => kills === 0)).toEqual([]);
  });

  test.each([0.9, 0.95, 1.05, 1.1])('keeps at least half its lives at %f times the health', (factor) => {
    expect(play('mixed', factor).verdict.lives).toBeGreaterThanOrEqual(level.lives / 2);
  });

  test('is lost at one and a half times the health', () => {
    expect(play('mixed', 1.5).verdict.result).toBe('lost');
  });
});

test.each([0.9, 1, 1.1])('All cannons is lost in Moth night, to moths alone, at %f times the health', (factor) => {
  const { verdict, leaked } = play('cannons', factor);
  expect(verdict).toEqual({ result: 'lost', lives: -27, wave: 'w7' });
  expect(leaked).toEqual(['moth']);
});
