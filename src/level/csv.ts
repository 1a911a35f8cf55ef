export type CsvCell = string | number;

/** RFC 4180, with the byte-order mark that makes spreadsheets read it as UTF-8. */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  return `\uFEFF${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`;
}

function field(cell: CsvCell): string {
  if (typeof cell === 'number') return String(cell);
  // Spreadsheets run text that starts like a formula, and in some countries they start a cell at each semicolon.
  const text = cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
