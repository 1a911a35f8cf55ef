import { listing, pathEnd } from '../../message.ts';

const TEMPLATE = /^\s*(<\?xml[^>]*>\s*)?<template>\s*<(object|tileset)\s/;

/** For another of Tiled's files, whose numbers could pass for a path: what it is, and what to open instead. */
export function notAMap(text: string): string | undefined {
  if (/^\s*return\s*\{/.test(text) && /\btiledversion\s*=|\bluaversion\s*=/.test(text))
    return 'This is a Tiled map exported as Lua. Open the TMX or JSON map that it was exported from.';
  const isJson = /^\s*\{/.test(text) && !/"(layers|format|tilewidth)"\s*:/.test(text);
  const has = (key: string, value = ''): boolean => isJson && new RegExp(`"${key}"\\s*:\\s*${value}`).test(text);
  if (TEMPLATE.test(text) || (has('type', '"template"') && has('object', '\\{')))
    return 'This is a Tiled template, not a map. Open it together with the map that uses it.';
  const listsMaps = has('maps', '\\[') && has('fileName', '"[^"]{0,500}\\.(tmx|tmj)"');
  const hasPatterns = has('patterns', '\\[') && has('regexp');
  if (!listsMaps && !hasPatterns && !(has('type', '"world"') && has('maps', '\\['))) return undefined;
  const maps = [...text.matchAll(/"fileName"\s*:\s*"([^"]{1,500})"/g)].map(([, name]) => name!.replaceAll('\\/', '/'));
  return `This is a Tiled world, which only lays maps out. Open one of its maps${maps.length > 0 ? `: ${listing(maps.map(pathEnd))}` : ''}.`;
}
