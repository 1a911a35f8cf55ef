/** A file's name without its folders, whichever way their slashes lean. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A file's name without its folders or its ending. */
export function fileStem(path = ''): string {
  return baseName(path).replace(/\.[^.]*$/, '');
}

/** Where a reference in the file `from` leads. Both `from` and the result are relative to the map's folder. */
export function referredPath(reference: string, from = ''): string {
  const written = reference.replaceAll('\\', '/');
  // An absolute path is of the artist's own machine, so only its last name can be of use.
  if (/^(\/|[a-z][\w+.-]*:)/i.test(written)) return baseName(written);
  const steps = from.split('/').slice(0, -1);
  for (const step of written.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** What a file goes by among a map's companions: its path where they came with folders, and else its bare name. */
export function companionName(
  companions: ReadonlyMap<string, unknown> | undefined,
  reference: string,
  from?: string,
): string {
  const path = referredPath(reference, from);
  return companions?.has(path) ? path : baseName(reference);
}
