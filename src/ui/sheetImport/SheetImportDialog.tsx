import { Tabs } from 'radix-ui';
import { useCallback, useState, type ReactElement } from 'react';
import { editAndTell } from '../../editor/commands/selection.ts';
import { listing, warning } from '../../formats/message.ts';
import { importTitle } from '../../formats/pasted.ts';
import { SHEET_NOUNS } from '../../formats/sheets/sheet.ts';
import { broughtIds, sharedChanged, withBrought } from '../../level/project/bringing.ts';
import { ROSTER_LISTS } from '../../level/project/roster.ts';
import { counted, levelName, nameOf, namesText } from '../../level/wording.ts';
import type { SheetPreview, SheetSettings, TableSetting } from '../../workers/sheetImport.ts';
import { MessageList } from '../dialogs/MessageList.tsx';
import { MessagesDialog } from '../dialogs/MessagesDialog.tsx';
import { useEditor, useLevel } from '../editorContext.ts';
import { NotRead } from '../import/NotRead.tsx';
import { Button } from '../primitives/Button.tsx';
import { CancelButton } from '../primitives/CancelButton.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { listedLevels } from '../roster/usage.ts';
import { useSession } from '../session/context.ts';
import { ChangeList } from './ChangeList.tsx';
import { OtherLevelList } from './OtherLevelList.tsx';
import { applyToAll } from './otherLevels.ts';
import { PlacingQuestion, ShareQuestion, StandInQuestion } from './questions.tsx';
import './sheetImport.css';
import { TableColumns } from './TableColumns.tsx';
import { TableTabs } from './TableTabs.tsx';
import { useOtherLevels } from './useOtherLevels.ts';

/** Why there is no change to show. */
function emptyText({ tables, parts }: SheetPreview): string {
  if (tables.every(({ kind }) => kind === 'none')) return 'Choose what the table holds: waves, enemies or tower types.';
  return parts ? 'The level already has all of this.' : 'Correct a column here, or mend the sheet and bring it again.';
}

/** A level has one list of waves, so a table that is given to it displaces any other. */
function withSetting(tables: readonly TableSetting[], changed: number, setting: TableSetting): TableSetting[] {
  return tables.map(({ kind, matches, forLevel }, at) => {
    if (at === changed) return setting;
    const isRival = kind === 'waves' ? setting.kind === 'waves' : forLevel && forLevel === setting.forLevel;
    return isRival ? { kind: 'none' } : { kind, matches, forLevel };
  });
}

export function SheetImportDialog({ files }: { files: readonly File[] }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const { project, current } = useSession();
  const [settings, setSettings] = useState<SheetSettings>(() => ({
    levelFile: project && current.state.id,
    others: project && listedLevels(project.storage.copy, current.state.id).map(({ file, name }) => ({ file, name })),
  }));
  const [fillsOthers, setFillsOthers] = useState(true);
  const [chosenTab, setShown] = useState<number>();
  const [chosenSharing, setShared] = useState<boolean>();
  const name = files.length === 1 ? files[0]!.name : counted(files.length, 'file');
  const { value, stale, stopped, calculation } = useCalculation(
    useCallback(
      (stop) => editor.background.run(`Reading ${name}`, 'previewSheets', [files, level, settings], stop),
      [editor, name, files, level, settings],
    ),
  );
  const hasRoster = value?.tables.some(({ kind }) => kind === 'enemies' || kind === 'towerTypes') ?? false;
  const isShared = chosenSharing ?? hasRoster;
  const others = useOtherLevels(files, value, settings, isShared);
  const refusal = { title: `${name} could not be imported`, summary: 'Your open level is as it was.' };
  if (!value) return <NotRead {...refusal} stopped={stopped} />;
  if (value.tables.length === 0) return <MessagesDialog {...refusal} messages={value.messages} />;

  const { parts, waves, changes, unlisted, messages } = value;
  // A choice shows at once, before the worker has answered.
  const tables = value.tables.map((table, at) => {
    const { kind, matches, forLevel } = settings.tables?.[at] ?? table;
    return { ...table, kind, forLevel, matches: matches ?? (kind === table.kind ? table.matches : undefined) };
  });
  const shown =
    chosenTab ??
    Math.max(
      0,
      tables.findIndex(({ kind }) => kind !== 'none'),
    );
  const choose = (setting: TableSetting): void => {
    setShown(shown);
    setSettings({ ...settings, tables: withSetting(tables, shown, setting) });
  };
  const shownKind = tables[shown]!.kind;
  const after = { ...level, ...parts };
  const brought = ROSTER_LISTS.flatMap((list) => {
    const { length } = broughtIds(level, after, list);
    return length > 0 ? counted(length, ...SHEET_NOUNS[list]) : [];
  });
  const shared = sharedChanged(level, after).map(nameOf);
  const reach =
    shared.length > 0 ? [warning(`The project shares ${listing(shared)}, so its other levels change too.`)] : [];
  const filling = fillsOthers ? others.value : undefined;
  const filled = filling?.filled ?? [];
  const into = namesText([levelName(level), ...filled.map((other) => other.name)]);
  const ofOthers = filled.flatMap((other) =>
    other.messages
      .filter(({ text }) => !messages.some((own) => own.text === text))
      .map((message) => ({ ...message, text: `In ${other.name}: ${message.text}` })),
  );
  const summary = [
    changes.length > 0 || !filling ? value.summary : '',
    filling && `${counted(filled.length, 'other level')} filled.`,
  ]
    .filter(Boolean)
    .join(' ');
  const canImport = !stale && !others.stale && (filling ? filled.every((other) => other.after) : changes.length > 0);
  const apply = (): void => {
    if (!canImport) return;
    editor.showDialog(null);
    if (filling) return applyToAll(editor, project!.storage, filling, `Imported into ${into}.`);
    editAndTell(editor, 'Import a spreadsheet', withBrought(level, after, isShared), summary, { bringsIds: true });
  };
  const takers = (fillsOthers && settings.others) || [];
  const columns = (
    <TableColumns table={tables[shown]!} isAlone={tables.length === 1} others={takers} onChange={choose} />
  );
  return (
    <Modal
      title={importTitle(name)}
      description={`${tables.length > 1 ? `${tables.length} tables, into` : 'Into'} ${into}.${hasRoster ? ' Enemies and tower types are updated or added.' : ''}`}
      size="large"
      onSubmit={apply}
      footer={
        <>
          <span className="muted spacer" role="status">
            {summary}
          </span>
          <CancelButton />
          <Button label="Import" look="primary" type="submit" disabled={!canImport} />
        </>
      }
    >
      <Tabs.Root className="sheet-import" value={String(shown)} onValueChange={(at) => setShown(Number(at))}>
        {tables.length > 1 ? (
          <>
            <TableTabs tables={tables} others={takers} />
            <Tabs.Content key={shown} className="sheet-tables" value={String(shown)} tabIndex={undefined}>
              {columns}
            </Tabs.Content>
          </>
        ) : (
          <div className="sheet-tables">{columns}</div>
        )}
        <div className="sheet-outcome">
          {waves && shownKind === 'waves' && (
            <PlacingQuestion
              areTold={waves.areTold}
              value={(stale && settings.placing) || waves.placing}
              onChange={(placing) => setSettings({ ...settings, placing })}
            />
          )}
          <section
            key={shownKind}
            className="sheet-changes"
            aria-label="What will change"
            aria-busy={stale}
            tabIndex={0}
          >
            {others.value && (
              <OtherLevelList filled={others.value.filled} isTaken={fillsOthers} onChange={setFillsOthers} />
            )}
            {others.value && changes.length > 0 && <p className="muted">In {levelName(level)}, which is open:</p>}
            <ChangeList changes={changes} first={shownKind} />
            {unlisted > 0 && <p className="muted">And {counted(unlisted, 'more change')}.</p>}
            {changes.length === 0 && !others.value && <p className="muted sheet-empty">{emptyText(value)}</p>}
          </section>
          {value.unknownEnemies.length > 0 && (
            <StandInQuestion
              names={value.unknownEnemies}
              enemies={value.enemies}
              value={settings.standIns ?? []}
              onChange={(standIns) => setSettings({ ...settings, standIns })}
            />
          )}
          <MessageList messages={[...reach, ...messages, ...ofOthers]} />
          <Progress />
          <Stopped calculation={calculation} what="Reading the sheet" />
          <Stopped calculation={others.calculation} what="Reading the other levels’ waves" />
        </div>
        {brought.length > 0 && <ShareQuestion what={brought.join(' and ')} value={isShared} onChange={setShared} />}
      </Tabs.Root>
    </Modal>
  );
}
