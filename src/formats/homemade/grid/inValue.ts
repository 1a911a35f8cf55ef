import type { Stated } from '../stated.ts';
import { gridsInText } from './inText.ts';
import { cellsOfRun, gridOfLines, type Line } from './lines.ts';
import { foldedGrid, gridOf, type GridRow, type RawGrid } from './rows.ts';

/** The ways that one value of a JSON or XML document, or of code, may be a grid. */
export interface GridValue {
  /** Several lines, or one run of cells. */
  text?: string;
  /** Where the text starts, if its lines are in the file as they are in the value. */
  textOffset?: number;
  rows?: GridRow[];
  /** A text for each row. */
  lines?: Line[] | undefined;
  /** Every cell, which only a stated size can fold into rows. */
  run?: string[] | undefined;
}

export function gridsInValue(name: string, offset: number, value: GridValue, size: Stated): RawGrid[] {
  const { text, textOffset, rows, lines, run = text ? cellsOfRun(text) : undefined } = value;
  if (text?.includes('\n')) {
    const offsetOf = (index: number): number => (textOffset === undefined ? offset : textOffset + index);
    return gridsInText(text, offsetOf).grids.map((grid) => ({ ...grid, name }));
  }
  const grid =
    (rows && gridOf(name, offset, rows)) ??
    (run && foldedGrid(name, offset, run, size)) ??
    (lines && gridOfLines(name, offset, lines));
  return grid ? [grid] : [];
}
