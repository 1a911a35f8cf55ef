/** A file's name without its folders, whichever way their slashes lean. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A file's name without its folders or its ending. */
export function fileStem(path = ''): string {
  return baseName(path).replace(/\.[^.]*$/, '');
}
