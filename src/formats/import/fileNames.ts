/** A file's name without its folders, whichever way their slashes lean. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** A file's name without its folders or its ending. */
export function fileStem(path = ''): string {
  return baseName(path).replace(/\.[^.]*$/, '');
}

/** A path of the artist's own machine, or an address. */
export function isAbsolute(path: string): boolean {
  return /^([/\\]|[a-z][\w+.-]*:)/i.test(path);
}

/** Where a reference in the file `from` leads. The result starts where `from` does, unless it is absolute. */
export function referredPath(reference: string, from = ''): string {
  const written = reference.replaceAll('\\', '/');
  if (written === '' || isAbsolute(written)) return written;
  // A file that was named by an absolute path can only have been found beside the map.
  const steps = isAbsolute(from) ? [] : from.split('/').slice(0, -1);
  for (const step of written.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** Maps made on Windows are careless of letter case, and macOS writes an accent apart from its letter. */
export function folded(path: string): string {
  return path.normalize().toLowerCase();
}

/** What systems and tools leave in a folder or a zip. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.(?!\.\/)|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)(\/|$))/i.test(path);
}

/** Whether these are the parts of an Office file or an e-book. Those are zips too, and go by their own names. */
export function isDocument(parts: readonly { name: string }[]): boolean {
  return parts.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype');
}
