import { homemadeImporters } from '../homemade/import.ts';
import { ldtkImporter } from '../ldtk/import.ts';
import { tiledImporter } from '../tiled/import.ts';
import type { Importer } from './importer.ts';

// The first to recognise a file gets it. Home-made files come last, as almost anything passes for one.
export const IMPORTERS: readonly Importer[] = [ldtkImporter, tiledImporter, ...homemadeImporters];
