import type { Project } from '../../level/project/schema.ts';
import { planExports, writeExport, type Exported, type Target } from './exports.ts';
import type { ProjectFiles } from './ProjectFiles.ts';

/** Writes the exports of these levels. One that cannot be read keeps its old exports, and its messages say why. */
export async function exportLevels(
  files: ProjectFiles,
  project: Project,
  levels: readonly string[],
  plan?: readonly Target[],
): Promise<Exported[]> {
  const targets = plan ?? (await planExports(files.folder, project));
  const results: Exported[] = [];
  for (const file of levels) {
    const { value, messages } = await files.level(file);
    if (!value) results.push({ outcome: 'unread', messages: messages.map((message) => ({ ...message, file })) });
    else
      for (const target of targets.filter(({ level }) => level === file))
        results.push(await writeExport(files.folder, project, value, target));
  }
  return results;
}
