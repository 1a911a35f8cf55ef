import type { Wave } from '../../level/schema.ts';
import { quote, warning } from '../message.ts';
import type { SheetReader } from './SheetReader.ts';
import { readTitle } from './words.ts';

const CLOCK_TITLE = /^(start|starttime|startat|startsat|at)$/;

/** Rounds away what subtracting decimals leaves over. */
const since = (time: number, start: number): number => Number((time - start).toFixed(9));

/** Start times that run on from wave to wave are on the level's clock, so each wave waits for the start of the last. */
export function onTheClock(waves: Wave[], reader: SheetReader): Wave[] {
  const { headings } = reader.sheet;
  const at = [...reader.placesOf('group.delay'), ...reader.placesOf('wave.delay')].find((place) =>
    CLOCK_TITLE.test(readTitle(headings[place]!.title).name),
  );
  if (at === undefined || waves.length < 2 || reader.placesOf('wave.after').length > 0) return waves;
  const isOfWave = reader.matches[at]!.target === 'wave.delay';
  const starts = waves.map(({ delay, groups }) =>
    isOfWave ? delay : groups.reduce((least, group) => Math.min(least, group.delay), Infinity),
  );
  if (!starts.every((start, index) => start < Infinity && start > (starts[index - 1] ?? -1))) return waves;
  reader.messages.push(
    warning(
      `${quote(headings[at]!.title)} rises from wave to wave, so it was read as the time since the level began. If it counts from each wave's start, call it "Delay".`,
    ),
  );
  return waves.map((wave, index) => ({
    ...wave,
    after: index > 0 ? 'started' : wave.after,
    delay: since(starts[index]!, starts[index - 1] ?? 0),
    groups: isOfWave ? wave.groups : wave.groups.map((one) => ({ ...one, delay: since(one.delay, starts[index]!) })),
  }));
}
