import { ldtkImporter } from '../ldtk/import.ts';
import { ldtkReferences } from '../ldtk/references.ts';
import { fileText } from '../read/fileText.ts';
import { Refusal, Report } from '../read/report.ts';
import { tiledImporter } from '../tiled/import.ts';
import { tiledReferences } from '../tiled/read/references.ts';
import type { Reference } from './survey.ts';

/** The files that a map, or one of its tilesets or templates, names. A file that cannot be read names none. */
export function referencesIn(bytes: Uint8Array, kind: 'map' | Reference['kind']): Reference[] {
  if (kind === 'image' || kind === 'level') return [];
  try {
    const text = fileText(bytes, new Report());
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
  return ldtkImporter.recognises(text) || (tiledImporter.recognises(text) && /<map\s|"layers"/.test(text));
}

const ENDINGS = {
  tileset: /\.(tsx|tsj)$/i,
  template: /\.(tx|tj)$/i,
  level: /\.ldtkl$/i,
  image: /\.(png|jpe?g|gif|webp)$/i,
};
const PLAIN_ENDING = /\.(json|xml)$/i;

/** Whether a file of this name is worth opening. Tiled also saves tilesets and templates as plain JSON or XML. */
export function mayBe(kind: Reference['kind'], name: string): boolean {
  return ENDINGS[kind].test(name) || ((kind === 'tileset' || kind === 'template') && PLAIN_ENDING.test(name));
}

/** With a plain ending, only its content tells a tileset or template from a file that is none of the map's business. */
export function isOfKind(kind: Reference['kind'], name: string, bytes: Uint8Array): boolean {
  if (ENDINGS[kind].test(name)) return true;
  const mark = kind === 'tileset' ? /"tilewidth"\s*:|<tileset\s/ : /"type"\s*:\s*"template"|<template>/;
  return mayBe(kind, name) && mark.test(new TextDecoder().decode(bytes));
}
