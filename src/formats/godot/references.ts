import { fileText } from '../read/fileText.ts';
import { Report, unlessRefused } from '../read/report.ts';
import { godotImporter } from './import.ts';
import { readGodotFile, textOf } from './read/files.ts';

/** The `res://` paths of the scenes and resources that a file names. One that is not Godot's names none. */
export function godotReferences(bytes: Uint8Array): string[] {
  const sections = unlessRefused(() => {
    const text = fileText(bytes, new Report());
    return godotImporter.recognises(text) ? readGodotFile(text).sections : [];
  });
  const paths = (sections ?? []).map(({ fields }) => textOf(fields.get('path') ?? fields.get('instance_placeholder')));
  return paths.filter((path) => path.startsWith('res://'));
}
