import { expect, type Page } from '@playwright/test';
import fc from 'fast-check';
import { build } from 'vite';
import { createBattle } from '../../src/battle/index.ts';
import { anyLevelWithEveryRule } from '../../src/battle/testing/everyRule.ts';
import { example } from './editor.ts';

/** Every event and the last state, with all their digits. It is sent to the browser as text, so it stands alone. */
function transcript(create, { level, plan, seconds }) {
  const battle = create(level, { plan });
  const told = [];
  while (!battle.done && battle.time < seconds) told.push(...battle.step());
  // A heading comes from Math.atan2, whose last digit is the engine's own. No rule reads it.
  told.push(battle.lives, battle.gold, ...battle.towers, ...battle.enemies.map((enemy) => ({ ...enemy, heading: 0 })));
  return told.map((each) => JSON.stringify(each)).join('\n');
}

/** Plays the example's plans and generated levels with every rule in the built library, in a page and in Node. */
export async function expectSameBattlesAsInNode(page: Page) {
  const lib = { entry: 'dist/lib/battle/index.js', formats: ['iife'], name: 'marchline' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.evaluate(
    `${output[0].code}; globalThis.tell = (job) => (${transcript.toString()})(marchline.createBattle, job); 0`,
  );

  const showcase = JSON.parse(example('lantern-pass.json'));
  const jobs = [
    ...showcase.plans.map(({ id }) => ({ level: showcase, plan: id, seconds: 3600 })),
    ...fc.sample(anyLevelWithEveryRule, { seed: 4, numRuns: 60 }).map((level) => ({ level, seconds: 10 })),
  ].map((job) => JSON.stringify(job));
  for (const job of jobs) {
    const inPage = await page.evaluate((text) => globalThis.tell(JSON.parse(text)), job);
    expect(inPage).toBe(transcript(createBattle, JSON.parse(job)));
  }
}
