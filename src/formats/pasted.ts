/** The name of the file that pasted text is opened as. */
export const PASTED = 'Pasted text';

export const importTitle = (name: string): string => `Import ${name === PASTED ? 'what you pasted' : name}`;
