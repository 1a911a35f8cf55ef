/** Of an entry, and of the end record, with which an empty zip starts. */
const SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];

/** Goes by its first bytes, and by its name only if it ends before they do. */
export async function isZip(file: File): Promise<boolean> {
  const start = await file.slice(0, 4).text();
  const fits = SIGNATURES.some((signature) => signature.startsWith(start));
  return fits && (file.size >= 4 || /\.zip$/i.test(file.name));
}
