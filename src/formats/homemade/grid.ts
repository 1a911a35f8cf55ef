import type { Point } from '../../level/geometry.ts';
import { LIMITS } from '../../level/limits.ts';
import type { FoundLayer, Survey } from '../import/survey.ts';
import { formatCount, quote } from '../message.ts';
import { Refusal, type Report } from '../read/report.ts';
import { EMPTY_CELL, type RawGrid } from './gridRows.ts';

interface SurveyedGrid {
  layer: FoundLayer;
  size: { width: number; height: number };
  trace?: Survey['trace'];
}

export function surveyGrid({ name, offset, rows }: RawGrid, traced: boolean, report: Report): SurveyedGrid {
  const width = rows[0]?.cells.length ?? 0;
  if (Math.max(width, rows.length) > LIMITS.gridSide)
    throw new Refusal(`The grid is past the limit of ${formatCount(LIMITS.gridSide)} cells a side.`, offset);
  checkFilled(rows, width);

  const symbols = rows.flatMap(({ cells }) => cells);
  const counts = new Map<string, number>();
  for (const symbol of symbols) if (!isMark(symbol)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const kinds = [...counts.keys()].toSorted();
  const commonest = kinds.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, 3);
  // One or two cells of a third kind are a marker or an obstacle.
  const candidates = commonest.filter((kind, rank) => rank < 2 || (counts.get(kind) ?? 0) > 2);
  const scored = candidates.map((kind) => ({ kind, doubt: doubtAsRoad(kind, symbols, width) }));
  const road = scored.toSorted((a, b) => a.doubt - b.doubt)[0]?.kind;
  if (road === undefined)
    throw new Refusal('The grid holds only S and E. Mark the road with 1 and the rest with 0.', offset);
  report.warn(offset, () => `Cells marked ${quote(road)} were taken as the road, since they look most like one.`);

  const marked = (mark: string): Point[] =>
    symbols.flatMap((symbol, at) => (symbol === mark ? [{ x: at % width, y: Math.floor(at / width) }] : []));
  return {
    size: { width, height: rows.length },
    layer: {
      name: name || 'Grid',
      cells: Uint32Array.from(symbols, (symbol) => kinds.indexOf(isMark(symbol) ? road : symbol) + 1),
      tiles: kinds.map((kind, index) => ({ value: index + 1, name: kind, likelyRoad: kind === road })),
    },
    ...(traced && { trace: { starts: marked('S'), exits: marked('E') } }),
  };
}

function checkFilled(rows: RawGrid['rows'], width: number): void {
  rows.forEach(({ cells, offset }, row) => {
    const empty = cells.indexOf(EMPTY_CELL);
    if (empty >= 0)
      throw new Refusal(
        `Cell ${empty + 1} of row ${row + 1} of the grid is empty. Give every cell a value, such as 0.`,
        offset,
      );
    if (cells.length === width) return;
    const doubt = row === rows.length - 1 && cells.length < width ? ' The file may be cut short.' : '';
    throw new Refusal(`This row of the grid has ${cells.length} cells, but the first has ${width}.${doubt}`, offset);
  });
}

function isMark(symbol: string | undefined): boolean {
  return symbol === 'S' || symbol === 'E';
}

/** A road reaches its marks, is thin and is in few pieces. Other things being equal, it is 1. */
function doubtAsRoad(kind: string, symbols: string[], width: number): number {
  const isRoad = (at: number): boolean => symbols[at] === kind || isMark(symbols[at]);
  const seen = new Uint8Array(symbols.length);
  let [cells, squares, pieces, strandedMarks] = [0, 0, 0, 0];
  for (let start = 0; start < symbols.length; start++) {
    if (seen[start] || !isRoad(start)) continue;
    seen[start] = 1;
    const piece = [start];
    for (const at of piece) {
      const right = (at + 1) % width === 0 ? -1 : at + 1;
      if (isRoad(right) && isRoad(at + width) && isRoad(at + width + 1)) squares++;
      for (const next of [right, at % width === 0 ? -1 : at - 1, at - width, at + width]) {
        if (seen[next] || !isRoad(next)) continue;
        seen[next] = 1;
        piece.push(next);
      }
    }
    const has = (mark: string): boolean => piece.some((at) => symbols[at] === mark);
    if (has('S') !== has('E')) strandedMarks++;
    cells += piece.length;
    pieces++;
  }
  const stranded = strandedMarks > 0 && symbols.includes('S') && symbols.includes('E');
  return (
    (stranded ? 10 : 0) +
    squares / cells +
    0.1 * Math.min(pieces, 8) +
    (0.3 * cells) / symbols.length -
    (kind === '1' ? 0.1 : 0)
  );
}
