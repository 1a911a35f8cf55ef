import type { GameFolder } from './GameFolder.ts';

/**
 * What the programs in players/ do, each in its own language:
 * - `update` moves on by so many seconds, and says who has `spawned` and `escaped`;
 * - `speed` and `kill` act on every enemy with that index in its group, `speed` by a factor on its normal speed;
 * - `show` says each `enemy`, and then the state of the `march`;
 * - `markers` says each `marker`.
 */
export type Command = ['update', number] | ['speed', number, number] | ['kill', number] | ['show'] | ['markers'];

/** One playing of a file. A player that cannot open it says `refused`. */
export interface Playing {
  file?: string;
  wave?: number;
  commands: Command[];
}

/** What a player said: the kind of line, and then its values. */
export type Line = [string, ...unknown[]];

export interface Runtime {
  name: string;
  /** The ending of the routes file that it reads. */
  ending: 'json' | 'xml';
  start(game: GameFolder): string;
}

export const PYTHON = '/usr/bin/python3';
export const LUAS = ['luajit', 'lua5.1', 'lua5.2', 'lua5.3', 'lua5.4'];

function scripted(name: string, player: string, program: string, ...flags: string[]): Runtime {
  const start = (game: GameFolder) => {
    game.copy(`e2e/interop/players/${player}`);
    return game.run(program, ...flags, player);
  };
  return { name, ending: 'json', start };
}

export function csharp(...flags: string[]): Runtime {
  const start = (game: GameFolder) => {
    game.copy('e2e/interop/players/Play.cs');
    game.compile('Play.exe', 'Play.cs', 'Marchline.cs', ...flags);
    return game.run('mono', 'Play.exe');
  };
  return { name: 'C#', ending: 'xml', start };
}

export const RUNTIMES = [
  csharp(),
  scripted('GDScript', 'play.gd', 'godot3-server', '-s'),
  scripted('Python', 'play.py', PYTHON),
  ...LUAS.map((lua) => scripted(lua, 'play.lua', lua)),
];

export function play(game: GameFolder, runtime: Runtime, playings: Playing[]): Line[] {
  const lines = playings.flatMap(({ file = `routes.${runtime.ending}`, wave, commands }) => [
    wave === undefined ? ['open', file] : ['open', file, wave],
    ...commands,
  ]);
  game.save('commands.txt', lines.map((words) => `${words.join(' ')}\n`).join(''));
  const said = runtime.start(game).split('\n');
  return said.filter((line) => line.startsWith('["')).map((line) => JSON.parse(line));
}
