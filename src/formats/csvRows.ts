import Papa from 'papaparse';
import { Refusal } from './read/report.ts';

interface Syntax {
  /** A space stands for any run of spaces. */
  delimiter: string;
  /** A sample may end inside a quote. */
  isSample: boolean;
  mostRows?: number | undefined;
  tidy: (cell: string) => string;
}

/** Visits every row, with where it starts and ends. Empty cells at its end are dropped. */
export function forEachRow(
  text: string,
  { delimiter, isSample, mostRows, tidy }: Syntax,
  visit: (cells: string[], start: number, end: number) => void,
): void {
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    preview: mostRows,
    step({ data, errors, meta }) {
      if (errors.length > 0 && !isSample)
        throw new Refusal('A quote in this row is not closed where its cell ends.', start);
      const cells = (delimiter === ' ' ? data.filter(Boolean) : data).map(tidy);
      while (cells.at(-1) === '') cells.pop();
      visit(cells, start, meta.cursor);
      start = meta.cursor;
    },
  });
}

/** Whether a row holds anything. Excel may start a file with a line such as `sep=;`, which is no row of its table. */
export function holdsCells([first]: string[], start: number): boolean {
  return first !== undefined && !(start === 0 && /^sep=/i.test(first));
}
