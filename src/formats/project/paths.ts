// A path in a project has forward slashes, no "." or ".." steps, and starts at the project's folder, which is "".

/** Where `written` leads from a folder of the project. Undefined if it is absolute or leaves the project. */
export function pathFrom(folder: string, written: string): string | undefined {
  if (/^([/\\]|[a-z]:)|\0/i.test(written)) return undefined;
  const steps: string[] = [];
  for (const step of `${folder}/${written}`.split(/[/\\]/)) {
    if (step === '..' && steps.pop() === undefined) return undefined;
    if (step !== '' && step !== '.' && step !== '..') steps.push(step);
  }
  return steps.join('/');
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function inFolder(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** A file's name without its folder and its ending. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.[^.]*$/, '');
}
