import { writeLevel } from '../../formats/index.ts';
import { quote } from '../../formats/message.ts';
import { formatByEnding, WRITERS } from '../../formats/registry.ts';
import type { Command } from '../command.ts';
import { EXIT, reasonOf, UsageError } from '../failure.ts';
import { loadLevel, STANDARD_STREAM, writeWhole } from '../files.ts';
import { printMessages } from '../terminal.ts';

const FORMAT_IDS = WRITERS.map(({ id }) => id);
const CHOICES = FORMAT_IDS.join(' or ');

export const convert: Command = {
  name: 'convert',
  usage: 'convert IN OUT [--to FORMAT]',
  summary: 'Write a level in another format.',
  operands: { least: 2, most: 2 },
  options: { to: { value: 'FORMAT', help: `${CHOICES}. Default: by the ending of OUT, and json when OUT is -.` } },
  async run({ operands: [input = '', output = ''], options }, terminal) {
    const format = chooseFormat(output, options.get('to'));
    const level = await loadLevel(input, terminal);
    if (!level) return EXIT.failure;

    const { text, messages } = writeLevel(level, format);
    printMessages(terminal, output, messages);
    try {
      if (output === STANDARD_STREAM) terminal.stdout.write(text);
      else await writeWhole(output, text);
      return EXIT.success;
    } catch (error) {
      printMessages(terminal, output, [{ severity: 'error', text: `The file cannot be written: ${reasonOf(error)}.` }]);
      return EXIT.failure;
    }
  },
};

function chooseFormat(output: string, asked: string | undefined): string {
  if (asked !== undefined) {
    if (FORMAT_IDS.includes(asked.toLowerCase())) return asked.toLowerCase();
    throw new UsageError(`--to must be ${CHOICES}, not ${quote(asked)}.`);
  }
  const format = output === STANDARD_STREAM ? 'json' : formatByEnding(WRITERS, output)?.id;
  if (format) return format;
  throw new UsageError(`The ending of "${output}" names no format. Add --to with ${CHOICES}.`);
}
