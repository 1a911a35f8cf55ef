import { fileText } from '../read/fileText.ts';
import { Refusal, Report } from '../read/report.ts';
import type { Reference } from './survey.ts';

type Kind = Reference['kind'];

const KINDS: Record<Kind, { ending: RegExp; mark?: RegExp }> = {
  // Tiled also saves tilesets and templates as plain JSON or XML.
  tileset: { ending: /\.(tsx|tsj|json|xml)$/i, mark: /"tilewidth"\s*:|<tileset[\s>]/ },
  template: { ending: /\.(tx|tj|json|xml)$/i, mark: /"type"\s*:\s*"template"|<template[\s>]/ },
  level: { ending: /\.ldtkl$/i, mark: /"layerInstances"\s*:/ },
  scene: { ending: /\.(tscn|tres)$/i },
  image: { ending: /\.(png|jpe?g|gif|webp)$/i },
};

/** Whether a file of this name is worth opening. */
export function mayBe(kind: Kind, name: string): boolean {
  return KINDS[kind].ending.test(name);
}

/** With a plain ending, only its content tells a tileset or template from a file that is none of the map's business. */
export function isOfKind(kind: Kind, name: string, bytes: Uint8Array): boolean {
  return !/\.(json|xml)$/i.test(name) || KINDS[kind].mark!.test(new TextDecoder().decode(bytes));
}

/** Refuses a file that is not what it is named as before a parser could quote from it. */
export function companionText(kind: Kind, name: string, bytes: Uint8Array): string {
  const text = fileText(bytes, new Report(), name);
  if (KINDS[kind].mark?.test(text)) return text;
  throw new Refusal(`It is not ${kind === 'level' ? 'an LDtk' : 'a Tiled'} ${kind}.`);
}
