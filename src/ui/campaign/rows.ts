import type { LevelFigures } from '../../balance/levelFigures.ts';
import type { Finding } from '../../balance/verdict.ts';
import { stemOf } from '../../formats/project/paths.ts';
import { itemsOf } from '../../level/items.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import { counted, levelName, nameOf } from '../../level/wording.ts';
import type { ProjectState } from '../../storage/project/Sync.ts';
import { isHeld, isUnsaved, unsavedLevels, type Tracked, type WorkingCopy } from '../../storage/project/workingCopy.ts';
import type { Margin, MarginsState } from './Margins.ts';
import { formerVerdict, isFresh, readableLevel, type VerdictsState } from './Verdicts.ts';

/** All that the campaign shows of one level. What is not known yet is undefined. */
export interface Row {
  file: string;
  /** In the campaign. */
  index: number;
  name: string;
  own: Level | undefined;
  /** Why its file cannot be read. */
  fault: string | undefined;
  /** Why it could not be played. */
  failure: string | undefined;
  figures: LevelFigures | undefined;
  was: Finding | undefined;
  marginKey: string | undefined;
  margin: Margin | undefined;
  /** Whether the figures are those of an earlier version. */
  isStale: boolean;
}

function faultOf({ faults: [first], seen }: Tracked<unknown>): string | undefined {
  if (!first) return undefined;
  return first.line === undefined || seen === null ? first.text : `Line ${first.line}: ${first.text}`;
}

export function rowsOf(copy: WorkingCopy, verdicts: VerdictsState, known: MarginsState['known']): Row[] {
  return copy.project.value.levels.map((file, index) => {
    const tracked = copy.levels.get(file);
    const own = readableLevel(copy, file);
    const result = own && verdicts.results.get(file);
    return {
      file,
      index,
      name: tracked?.value ? levelName(tracked.value) : stemOf(file),
      own,
      fault: tracked && faultOf(tracked),
      failure: result?.failure,
      figures: result?.figures,
      was: formerVerdict(result, verdicts),
      marginKey: result?.marginKey,
      margin: known.get(result?.marginKey ?? '') ?? undefined,
      isStale: result !== undefined && !isFresh(result, own, verdicts),
    };
  });
}

export function marginOf({ margin }: Row): number | undefined {
  return margin && 'margin' in margin ? margin.margin : undefined;
}

/** What a level's verdict is against. */
export function defenceOf(own: Level): string {
  const [plan] = itemsOf(own, 'plan');
  if (plan) return nameOf(plan);
  return own.towers.length > 0 ? counted(own.towers.length, 'test tower') : 'No towers or plan';
}

/** How many levels there are and, once all have been played, how long they last together. */
export function summaryOf(rows: readonly Row[]): string {
  const lengths = rows.filter(({ fault }) => !fault).map(({ figures }) => figures?.seconds ?? Infinity);
  const minutes = Math.round(lengths.reduce((sum, seconds) => sum + seconds, 0) / 60);
  const levels = counted(rows.length, 'level');
  if (minutes === 0 || minutes === Infinity) return levels;
  return `${levels} · ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ${minutes % 60}` : minutes} min of play`;
}

function whyHeld(file: string, { faults }: Tracked<unknown>): string {
  return faults.length > 0
    ? `${file} is not saved until it has been mended.`
    : `${file} is not saved, as part of it would be lost. Close the campaign to decide.`;
}

/** Why what is changed in the campaign does not reach the folder, if it does not. */
export function whyUnsaved({ copy, failure }: ProjectState): string | undefined {
  const { project } = copy;
  const isProjectHeld = project.faults.length > 0 || (isUnsaved(project) && isHeld(project));
  const level = unsavedLevels(copy).find(([, each]) => isHeld(each));
  // A level's fault is in its row, and the project's has none.
  const held = isProjectHeld
    ? `${whyHeld(PROJECT_FILE, project)} ${faultOf(project) ?? ''}`.trim()
    : level && whyHeld(...level);
  const cause = failure?.text ?? held;
  return cause && `${cause} Your edits are kept in this browser.`;
}
