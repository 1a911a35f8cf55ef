// Stored levels and shared links hold these checksums, so the sum can never change.

/** 64 bits that change when the text does, and its length. It guards against accidents, not against forgery. */
export function checksumOf(text: string): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul(((b << 5) | (b >>> 27)) ^ code, 0x85ebca6b);
  }
  return `${(a >>> 0).toString(36)}.${(b >>> 0).toString(36)}-${text.length}`;
}

/** The length of the text that a checksum is of. */
export function lengthIn(checksum: string): number {
  return Number(checksum.split('-')[1]) || 0;
}
