/** Each call of the result gives the name, numbered from 2 if an earlier call gave it. */
export function distinctNames(
  numbered = (name: string, copy: number): string => `${name} ${copy}`,
): (name: string) => string {
  const lastCopy = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    let copy = lastCopy.get(wanted) ?? 1;
    while (lastCopy.has(name)) name = numbered(wanted, ++copy);
    lastCopy.set(name, 1).set(wanted, copy);
    return name;
  };
}
