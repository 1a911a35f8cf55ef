import type { Editor } from '../../editor/Editor.ts';
import { withBrought } from '../../level/project/bringing.ts';
import { ownPart, withRoster } from '../../level/project/roster.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import { withLevel } from '../../storage/project/workingCopy.ts';
import type { FoundTable, SheetPreview, SheetSettings, TableSetting } from '../../workers/sheetImport.ts';
import type { ListedLevel } from '../roster/usage.ts';

// A file with a table of waves for each of several levels fills them all.

interface Filled extends ListedLevel, Pick<SheetPreview, 'summary' | 'messages'> {
  /** Its own part afterwards. Undefined where its table has an error. */
  after: Level | undefined;
}

export interface Filling {
  open: Level;
  filled: Filled[];
}

/** The rosters as they are read for the open level, and one table of waves. A corrected column holds for tables that are alike. */
function settingsFor(own: FoundTable, tables: readonly FoundTable[]): TableSetting[] {
  const titlesOf = ({ columns }: FoundTable): string[] => columns.map(({ title }) => title);
  const alike = tables.find((table) => table.kind === 'waves' && sameData(titlesOf(table), titlesOf(own)));
  return tables.map((table) => {
    if (table === own) return { kind: 'waves', matches: alike?.matches };
    return table.kind === 'waves' ? { kind: 'none' } : { kind: table.kind, matches: table.matches };
  });
}

interface Request {
  /** The open level, with the file in it. */
  open: Level;
  others: readonly ListedLevel[];
  tables: readonly FoundTable[];
  isShared: boolean;
  preview: (level: Level, settings: Pick<SheetSettings, 'tables'>) => Promise<SheetPreview>;
}

/** Each level builds on the roster that those before it left, and the open level gets the last. */
export async function fillOthers({ open, others, tables, isShared, preview }: Request): Promise<Filling> {
  let { roster } = open.project!;
  const filled: Filled[] = [];
  for (const table of tables) {
    const other = table.kind === 'none' && others.find(({ file }) => file === table.forLevel);
    if (!other) continue;
    const before = withRoster(other.own, roster);
    const { parts, summary, messages } = await preview(before, { tables: settingsFor(table, tables) });
    const after = parts && withBrought(before, { ...before, ...parts }, isShared);
    if (after) roster = after.project!.roster;
    filled.push({ ...other, summary, messages, after: after && ownPart(after) });
  }
  return { open: withRoster(ownPart(open), roster), filled };
}

/** Edits the open level, then the others, and offers to undo all of them. */
export function applyToAll(editor: Editor, storage: ProjectStorage, { open, filled }: Filling, notice: string): void {
  const before = editor.settledLevel;
  const hasEdit = !sameData(open, before);
  if (hasEdit) editor.edit('Import a spreadsheet', () => open, { bringsIds: true });
  // A refusal has its own notice, and the others may need the enemies that it kept out.
  if (hasEdit && editor.settledLevel === before) return;
  const write = (part: 'own' | 'after'): void =>
    storage.change((copy) =>
      filled.reduce(
        (next, level) => (next.levels.has(level.file) ? withLevel(next, level.file, level[part]!) : next),
        copy,
      ),
    );
  const run = (): void => {
    write('own');
    if (hasEdit) editor.undo();
  };
  write('after');
  editor.notify(notice, { label: 'Undo', run });
}
