const PAGE_BITS = 10;
const PAGE_ROWS = 1 << PAGE_BITS;

/** Rows of numbers, kept in pages so that growing never copies and never pauses. */
export class Table {
  length = 0;
  private readonly width: number;
  private readonly pages: Float64Array[] = [];

  constructor(width: number) {
    this.width = width;
  }

  /** Adds a row of zeros and returns its number. */
  add(): number {
    if (this.length % PAGE_ROWS === 0) this.pages.push(new Float64Array(PAGE_ROWS * this.width));
    return this.length++;
  }

  get(row: number, column: number): number {
    return this.pages[row >> PAGE_BITS]![(row & (PAGE_ROWS - 1)) * this.width + column]!;
  }

  set(row: number, column: number, value: number): void {
    this.pages[row >> PAGE_BITS]![(row & (PAGE_ROWS - 1)) * this.width + column] = value;
  }
}
