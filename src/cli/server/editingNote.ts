import type { Changes } from '../../formats/project/protocol.ts';
import type { ProjectFiles } from '../project/ProjectFiles.ts';

const NOTES = '.marchline';

/** Tells a running game which level and wave are being edited. Git ignores it, and a save stands without it. */
export async function writeEditingNote(
  { folder }: ProjectFiles,
  { file, wave }: NonNullable<Changes['editing']>,
): Promise<void> {
  const contents = new Map([
    [`${NOTES}/.gitignore`, '*\n'],
    [`${NOTES}/editing.json`, `${JSON.stringify({ level: file, wave })}\n`],
  ]);
  await folder.write(contents).catch(() => {});
}
