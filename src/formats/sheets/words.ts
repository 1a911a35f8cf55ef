import { meaningOf } from '../homemade/words.ts';
import { bare, wordsIn } from '../import/vocabulary.ts';
import { textIn } from './cellText.ts';
import type { SheetKind } from './columns.ts';

// What the titles of sheets and columns say.

const WAVE = 'wave|round|welle|runde|vague|oleada|ronda|onda|ondata|fala|волна|ウェーブ|웨이브|波次|波数|波';
const NUMBERED = '(?:number|num|no|nr|index|idx|id|n|#)?';
export const WAVE_TITLE = new RegExp(`^#?(?:${WAVE})s?${NUMBERED}$`);
/** These number waves only in a table that has nothing better. */
export const STAGE_TITLE = new RegExp(`^(?:level|lvl|stage|night|day|turn|phase|map|mission)${NUMBERED}$`);
export const INDEX_TITLE = /^(#|no|nr|id|index|idx|order|number|num|n|)$/;
export const WAVE_CELL = new RegExp(`^(?:${WAVE}|w)[\\s_#.-]*\\d+:?$`, 'i');
/** What people write where a figure does not apply. */
export const NO_FIGURE = /^([-–—]|n\/a)$/i;
export const TOTAL_CELL =
  /^(?:(?:grand |sub-?|\S+ \d+ (?:sub-?)?)?totals?(?: .{0,20})?|sum|summe|gesamt|average|avg|mean|all waves|σ):?$/i;
/** Whole numbers under such a word are no counts of an enemy. */
const MEASURE =
  /^(total|sum|budget|tier|seed|difficulty|rating|threat|level|lvl|stage|duration|length|time|timer|secs?|seconds|ms|expected|par|towers?|hp|health|speed|armou?r|damage|dps|lives|bounty|reward|gold|money|cost|score|points|xp|exp|weight|chance|percent|multiplier|factor|scale|rate|interval|delay|min|max|id|index|music|notes?|comments?|is|has|x|y|z)$/;

export function isMeasure(title: string): boolean {
  return wordsIn(title).some((word) => MEASURE.test(word));
}

/** A unit as a title gives it. */
export type StatedUnit = 's' | 'ms' | 'min' | 'ticks' | 'px' | 'cells' | '%' | '/s' | '/min';

/** The first that fits wins, so `px per s` is in pixels. */
const UNITS: [RegExp, StatedUnit][] = [
  [/\b(percent|pct)\b/, '%'],
  [/\b(px|pixels?)\b/, 'px'],
  [/\b(per (s|secs?|second)|hz)\b/, '/s'],
  [/\b(per (min|minute)|rpm)\b/, '/min'],
  [/\b(ms|msec|millis|milliseconds?)\b/, 'ms'],
  [/\b(mins?|minutes?)\b/, 'min'],
  [/\b(ticks?|frames?)\b/, 'ticks'],
  [/\b(s|secs?|seconds?)\b/, 's'],
  [/\b(cells|tiles)\b/, 'cells'],
];

const unitIn = (text: string): StatedUnit | undefined => UNITS.find(([pattern]) => pattern.test(text))?.[1];

/** A title's `name` without its unit, all the `names` that it may stand for, and the unit. */
export function readTitle(title: string): { name: string; names: string[]; unit: StatedUnit | undefined } {
  const spelt = title.replaceAll('/', ' per ');
  const words = wordsIn(spelt.replace(/[([].*/s, ''));
  const said = wordsIn(/[([].*/s.exec(spelt)?.[0] ?? '');
  while (words.length > 1 && (/^(in|per)$/.test(words.at(-1)!) || unitIn(words.at(-1)!))) said.unshift(words.pop()!);
  const unit = title.includes('%') ? '%' : unitIn(said.join(' '));
  const name = words.join('');
  const isFactor = unit === '%' || /×|\(x\)/i.test(title);
  const whole = bare(title.normalize('NFKC')).replace(/^#(of)?(?=.)/, '');
  return { name, names: [...(isFactor ? [`${name}x`] : []), whole, name], unit };
}

/** `fire` of `Fire Res` and `resist_fire`. */
export function resistedInTitle(title: string): string | undefined {
  const words = wordsIn(title.replace(/[([].*/s, ''));
  const others = words.filter((word) => !/^res(ist(ance)?)?$/.test(word));
  return words.length === 2 && others.length === 1 && !/^(slow|stun|damage|dmg)$/.test(others[0]!)
    ? others[0]
    : undefined;
}

/** `Rats` of `Rats (count)`, `rat_count` and `Number of rats`. */
export function enemyInTitle(title: string): string {
  const stripped = title
    .replace(/\s?[([].*/s, '')
    .replace(/^(?:(?:number|num|no\.?|count|#)[ _](?:of[ _])?|num(?=\p{Lu}))/u, '')
    .replace(/^(?:Number|No\.?) of /i, '')
    .replace(/[ _-]?(?:count|amount|qty)$/i, '');
  return stripped || title;
}

const PROPERTY_TITLE = /^(wave )?property:(.*)$/is;

/** A title such as `Property: speed` is a property's, whatever it is called. */
export function propertyInTitle(title: string): { name: string; isOfWave: boolean } | undefined {
  const [, wave, name] = PROPERTY_TITLE.exec(title) ?? [];
  return name === undefined ? undefined : { name: textIn(name), isOfWave: wave !== undefined };
}

const KIND_WORDS: [SheetKind, RegExp][] = [
  ['waves', new RegExp(`^(?:${WAVE})[sn]?$`)],
  ['enemies', /^(enemy|enemies|monsters?|creeps?|mobs?|units?|bloons?|zombies?|minions?|foes?|bestiary)$/],
  ['towerTypes', /^(towers?|turrets?)$/],
];

/** What the name of a file, a worksheet or a list suggests that it holds. */
export function kindNamed(name: string): SheetKind | undefined {
  if (meaningOf(name) === 'path') return undefined;
  const words = wordsIn(name.replace(/tower.?defen[cs]e/i, ''));
  return KIND_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

/** Starts as a number does, with any sign, currency or unit. */
export function isAmount(cell: string): boolean {
  return /^[-+−×x$€£]?\s?[.,]?\d[\d.,:'’\s]{0,40}(e[-+]?\d+|\s?\p{L}{1,7}|[%×])?$/iu.test(cell);
}
