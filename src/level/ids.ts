/** Each call of the result gives the prefix and the next free number, counting from 1. */
export function idMaker(prefix: string, taken: Iterable<string>): () => string {
  const used = new Set(taken);
  let number = 0;
  return () => {
    do number++;
    while (used.has(prefix + number));
    return prefix + number;
  };
}
