import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { quote } from '../formats/message.ts';
import type { Command } from './command.ts';
import { convert } from './commands/convert.ts';
import { exportCommand } from './commands/export.ts';
import { init } from './commands/init.ts';
import { report } from './commands/report.ts';
import { serve } from './commands/serve.ts';
import { solve } from './commands/solve.ts';
import { trace } from './commands/trace.ts';
import { tune } from './commands/tune.ts';
import { update } from './commands/update.ts';
import { validate } from './commands/validate.ts';
import { EXIT, reasonOf, UsageError } from './failure.ts';
import { commandHelp, generalHelp } from './help.ts';
import { parseInvocation } from './invocation.ts';
import { packageFile } from './packageFile.ts';
import { isFolder, namesProject } from './project/openProject.ts';
import { line, type Terminal } from './terminal.ts';

const COMMANDS: readonly Command[] = [
  serve,
  init,
  exportCommand,
  validate,
  convert,
  update,
  trace,
  report,
  solve,
  tune,
];

/** Runs one command line and resolves to its exit code. Never rejects, so that no user sees a stack trace. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  const [first] = args;
  const named = COMMANDS.find(({ name }) => name === first);
  const beforeOperands = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const asks = (...flags: string[]): boolean => flags.some((flag) => beforeOperands.includes(flag));
  try {
    if (first === 'help' || asks('--help', '-h')) {
      terminal.stdout.write(named ? commandHelp(named) : generalHelp(COMMANDS));
      return EXIT.success;
    }
    if (asks('--version')) {
      terminal.stdout.write(line(await packageVersion()));
      return EXIT.success;
    }
    if (
      !named &&
      first !== undefined &&
      !first.startsWith('-') &&
      !(await isFolder(first)) &&
      !(await namesProject(first))
    ) {
      throw new UsageError(
        `Unknown command ${quote(first)}, and there is no folder of that name. The commands are ${COMMANDS.map(({ name }) => name).join(', ')}.`,
      );
    }
    const command = named ?? serve;
    return await command.run(parseInvocation(command, args.slice(named ? 1 : 0)), terminal);
  } catch (error) {
    terminal.stderr.write(line(`marchline: ${reasonOf(error)}`));
    if (!(error instanceof UsageError)) return EXIT.failure;
    terminal.stderr.write(line(named ? `Usage: marchline ${named.usage}` : 'Run "marchline --help" for the usage.'));
    return EXIT.usage;
  }
}

async function packageVersion(): Promise<string> {
  const manifest = await readFile(packageFile('package.json'), 'utf8');
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}
