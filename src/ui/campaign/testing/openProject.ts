import { onTestFinished } from 'vitest';
import { Document } from '../../../editor/Document.ts';
import { runHere, TestEditor } from '../../../editor/testing/TestEditor.ts';
import { patchItems } from '../../../level/edits/items.ts';
import { projectOf } from '../../../level/project/testing/campaign.ts';
import type { Level } from '../../../level/schema.ts';
import { ProjectStorage } from '../../../storage/project/ProjectStorage.ts';
import { rosterGuard } from '../../roster/guard.ts';

/** An editor on the first of these levels, in a project whose folder takes every save. Each is `<its name>.json`. */
export async function openProject(levels: Level[], fields = {}, runJob = runHere) {
  const files = new Map(levels.map((level) => [`${level.name.toLowerCase()}.json`, level]));
  const onDisk = (value) => ({ value, revision: '1', messages: [] });
  const folder = {
    project: async () => onDisk(projectOf({ levels: [...files.keys()], ...fields })),
    levels: async (wanted: string[]) => wanted.map((file) => onDisk(files.get(file))),
    state: async () => ({ revisions: {}, exportFaults: [] }),
    save: async () => ({ revisions: new Proxy({}, { get: () => '2' }) }),
  };
  const journal = { keep: () => true, leftBehind: async () => [] };
  const storage = new ProjectStorage(folder, journal, new Proxy({}, { get: () => () => {} }) as never);
  onTestFinished(() => storage.sync.close());
  const editor = new TestEditor(undefined, undefined, runJob);
  const { stored } = await storage.resume();
  editor.open(new Document(stored.level));
  const saver = stored.keep(editor.document);
  editor.guard = rosterGuard(editor, storage, () => saver.state.id);
  return {
    storage,
    editor,
    own: (file: string) => storage.copy.levels.get(file)!.value!,
    setHealth: (id: string, health: number) =>
      editor.edit('Edit', (level) => patchItems(level, 'enemy', [id], { health })),
  };
}
