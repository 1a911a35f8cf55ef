import { baseName } from '../../import/fileNames.ts';
import type { SurveyOptions } from '../../import/survey.ts';
import { quote } from '../../message.ts';
import { fileText } from '../../read/fileText.ts';
import { Refusal, Report } from '../../read/report.ts';
import { isCall, parseSections, type Section, type Value } from './parse.ts';

export interface GodotFile {
  sections: Section[];
  /** Its sub-resources and external resources, by the calls that name them. */
  resources: Map<string, Section>;
}

/** A value, with the file in which its references are to be looked up. */
export interface Held {
  value: Value | undefined;
  file: GodotFile;
}

const CALLS: Record<string, string> = { sub_resource: 'SubResource', ext_resource: 'ExtResource' };

export function readGodotFile(text: string): GodotFile {
  const sections = parseSections(text);
  if (sections[0]?.fields.get('format') === 1)
    throw new Refusal('This file is of Godot 2. Open it in Godot 3 or 4, and save it again.');
  const named = sections.filter(({ tag }) => Object.hasOwn(CALLS, tag));
  const keyOf = ({ tag, fields }: Section): string => `${CALLS[tag]} ${textOf(fields.get('id'))}`;
  return { sections, resources: new Map(named.map((section) => [keyOf(section), section])) };
}

export function textOf(value: Value | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function sectionOf({ value, file }: Held): Section | undefined {
  return isCall(value) ? file.resources.get(`${value.name} ${textOf(value.args[0])}`) : undefined;
}

/** The `res://` path of the file that a value refers to, or nothing. */
export function pathOf(held: Held): string {
  return textOf(sectionOf(held)?.fields.get('path'));
}

/** The files that came along with a scene. */
export class Companions {
  private readonly bytes: SurveyOptions['companions'];
  private readonly opened = new Map<string, GodotFile | undefined>();

  constructor(bytes: SurveyOptions['companions']) {
    this.bytes = bytes;
  }

  /** The properties of the resource that a value refers to, in its own file or in one that came along. */
  resource(held: Held): Section['properties'] | undefined {
    const path = pathOf(held);
    return (path ? this.open(path)?.sections.find(({ tag }) => tag === 'resource') : sectionOf(held))?.properties;
  }

  open(path: string): GodotFile | undefined {
    if (!this.opened.has(path)) this.opened.set(path, this.read(path));
    return this.opened.get(path);
  }

  private read(path: string): GodotFile | undefined {
    const bytes = this.bytes?.get(path);
    try {
      return bytes && readGodotFile(fileText(bytes, new Report(), path));
    } catch (error) {
      // Its offset is not one in the scene's text.
      throw error instanceof Refusal ? new Refusal(`In ${quote(baseName(path))}: ${error.message}`) : error;
    }
  }
}
