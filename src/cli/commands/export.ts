import { warning } from '../../formats/message.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { counted } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT } from '../failure.ts';
import { exportLevels } from '../project/exportLevels.ts';
import { openProject, type OpenProject } from '../project/openProject.ts';
import { line, printMessages, type Terminal } from '../terminal.ts';

/** Writes every export, and prints how that went. Says whether all are now up to date. */
export async function exportProject(
  { files, project }: Omit<OpenProject, 'stored'>,
  terminal: Terminal,
): Promise<boolean> {
  const results = await exportLevels(files, project, project.levels);
  for (const { file, ...message } of results.flatMap(({ messages }) => messages))
    printMessages(terminal, files.folder.shown(file), [message]);
  const count = (wanted: string): number => results.filter(({ outcome }) => outcome === wanted).length;
  const [written, current] = [count('written'), count('current')];
  const left = project.levels.length * project.exports.length - written - current;
  const parts = [
    `Wrote ${counted(written, 'export')}.`,
    current > 0 && `${counted(current, 'was', 'were')} up to date.`,
    left > 0 && `${left} could not be written.`,
  ];
  terminal.stdout.write(line(parts.filter(Boolean).join(' ')));
  return written + current === results.length;
}

export const exportCommand: Command = {
  name: 'export',
  usage: 'export DIR',
  summary: 'Write every export of a project.',
  operands: { least: 1, most: 1 },
  options: {},
  async run({ operands: [folder = ''] }, terminal) {
    const opened = await openProject(folder, terminal);
    if (!opened) return EXIT.failure;
    if (opened.project.exports.length === 0) {
      const text = 'The project has no exports. Add one, such as "exports": [{ "to": "json", "folder": "exports" }].';
      printMessages(terminal, opened.files.folder.shown(PROJECT_FILE), [warning(text)]);
    }
    return (await exportProject(opened, terminal)) ? EXIT.success : EXIT.failure;
  },
};
