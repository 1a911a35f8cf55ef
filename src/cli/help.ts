import type { Command } from './command.ts';

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

export function generalHelp(commands: readonly Command[]): string {
  const rows = table([
    ...commands.map(({ usage, summary }): [string, string] => [`marchline ${usage}`, summary]),
    ['marchline [COMMAND] --help', 'Show this help, or the options of a command.'],
    ['marchline --version', 'Show the version.'],
  ]);
  return `Marchline: a level, path and wave editor for tower-defence games.

Usage:
${rows}
A file named - is standard input or output.
Exit code: 0 success, 1 a level with errors or a file that cannot be read or written, 2 wrong usage.
`;
}

export function commandHelp({ usage, summary, options }: Command): string {
  const rows = table(
    Object.entries(options).map(([name, { value, help }]) => [`--${name} ${value ?? ''}`.trim(), help]),
  );
  return `Usage: marchline ${usage}\n\n${summary}\n\n${rows}`;
}
