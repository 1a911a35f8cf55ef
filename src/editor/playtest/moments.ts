import type { Command } from '../../battle/internal.ts';
import { EPSILON } from '../../core/internal.ts';
import type { Game, Moment } from './Game.ts';

/** Between the moves and the waves, a game can be taken up every so many seconds. */
const SECONDS_APART = 5;

export interface NamedMoment extends Moment {
  /** Empty for one that is only a time. */
  readonly name: string;
  /** The index of the wave that starts then. */
  readonly wave?: number;
}

function moveName({ setup }: Game, { do: action, type = '' }: Command): string {
  const name = setup.towerTypes[setup.towerTypeById.get(type) ?? -1]?.name;
  const names = { build: `building ${name}`, upgrade: `upgrading to ${name}`, sell: 'selling', call: 'calling a wave' };
  return `Before ${names[action]}`;
}

/** What a game can be rewound to, earliest first: each wave's start, just before each move, and every few seconds. */
export function momentsOf(game: Game): NamedMoment[] {
  const { tickRate } = game.setup.model.pace;
  const { starts, started } = game.waves;
  const on = (tick: number): Moment => ({ tick, moves: game.moves.findLastIndex((move) => move.tick < tick) + 1 });
  const times = Array.from({ length: Math.ceil(game.time / SECONDS_APART) }, (_, i): NamedMoment => {
    return { ...on(Math.round(i * SECONDS_APART * tickRate)), name: '' };
  });
  // A wave may start at the very end of a tick, and so is first seen on the next.
  const waves = starts.slice(0, started).map((start, wave): NamedMoment => {
    return { ...on(start && Math.floor((start + EPSILON) * tickRate) + 1), name: `Start of wave ${wave + 1}`, wave };
  });
  const moves = game.moves.map(({ tick, command }, i) => ({ tick, moves: i, name: moveName(game, command) }));
  const past = [...times, ...moves, ...waves].filter((each) => each.tick < game.tick || each.moves < game.moves.length);
  // Of two names for one moment, the later one says more.
  const distinct = new Map(past.map((moment) => [`${moment.tick} ${moment.moves}`, moment]));
  return [...distinct.values()].sort((a, b) => a.tick - b.tick || a.moves - b.moves);
}
