export function newKey(): string {
  // crypto.randomUUID is missing on a site served without TLS.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
