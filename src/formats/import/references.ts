import { ldtkImporter } from '../ldtk/import.ts';
import { ldtkReferences } from '../ldtk/references.ts';
import { fileText } from '../read/fileText.ts';
import { Refusal, Report } from '../read/report.ts';
import { tiledImporter } from '../tiled/import.ts';
import { tiledReferences } from '../tiled/read/references.ts';
import { companionText } from './companionKinds.ts';
import type { Reference } from './survey.ts';

/** The files that a map, or one of its tilesets or templates, names. A file that cannot be read names none. */
export function referencesIn(bytes: Uint8Array, kind: 'map' | Reference['kind']): Reference[] {
  if (kind === 'image' || kind === 'level') return [];
  try {
    const text = kind === 'map' ? fileText(bytes, new Report()) : companionText(kind, '', bytes);
    if (kind === 'map' && ldtkImporter.recognises(text)) return ldtkReferences(text);
    return kind !== 'map' || tiledImporter.recognises(text) ? tiledReferences(text) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Whether a file is a Tiled or LDtk map, by a quick look. */
export function isMapFile(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  return ldtkImporter.recognises(text) || (tiledImporter.recognises(text) && /<map\s|"layers"\s*:/.test(text));
}
