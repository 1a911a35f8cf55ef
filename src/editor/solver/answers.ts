import type { Solution } from '../../balance/solver/answer.ts';
import { slotsOf } from '../../level/planTowers.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import type { Search } from './difficulty.ts';

const MOST_KEPT = 8;

/** The fields, at any depth, that make a level no harder or easier. A field that is not listed counts. */
export const IGNORED_BY_SEARCH = new Set([
  'name',
  'color',
  'shape',
  'size',
  'sprite',
  'background',
  'tileSize',
  'hidden',
  'locked',
  'version',
  'properties',
  'routesExport',
  'plans',
]);

/** Whether the levels differ in nothing that a search looks at, so that one answer holds for both. */
export function isAsHard(a: Level, b: Level): boolean {
  return a === b || sameData({ ...a, markers: slotsOf(a) }, { ...b, markers: slotsOf(b) }, IGNORED_BY_SEARCH);
}

export interface ShownAnswer extends Search {
  readonly isFresh: boolean;
  /** Undefined if the level could not be searched. */
  readonly solution: Solution | undefined;
}

function solutionOf({ answer }: Search): Solution | undefined {
  return 'obstacle' in answer ? undefined : answer;
}

/** The answer for the open level or, out of date, the newest. A fresh one comes with the level as it is now named. */
export function shownAnswer(editor: Editor): ShownAnswer | undefined {
  const level = editor.settledLevel;
  const { searches } = editor.difficulty.getState();
  return editor.cache.get(shownAnswer, [level, searches], () => {
    const fresh = searches.find((search) => isAsHard(search.level, level));
    const search = fresh ? { ...fresh, level } : searches[0];
    return search && { ...search, isFresh: fresh !== undefined, solution: solutionOf(search) };
  });
}

export function freshSolution(editor: Editor): Solution | undefined {
  const shown = shownAnswer(editor);
  return shown?.isFresh ? shown.solution : undefined;
}

/** What the next search starts from. */
export function lastSolution(editor: Editor): Solution | undefined {
  return shownAnswer(editor)?.solution ?? editor.difficulty.getState().searches.map(solutionOf).find(Boolean);
}

/** It replaces an earlier search of the same level, and keeps that one's account of a tuning. */
export function recordSearch(editor: Editor, search: Search): void {
  const { searches } = editor.difficulty.getState();
  const replaced = searches.find(({ level }) => isAsHard(level, search.level));
  const others = searches.filter((other) => other !== replaced);
  editor.difficulty.setState({ searches: [{ ...replaced, ...search }, ...others].slice(0, MOST_KEPT) });
}
