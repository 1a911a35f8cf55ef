import type { Format, Write } from '../format.ts';
import type { Message } from '../message.ts';
import { lossesOf } from './write/losses.ts';
import { toTiledMap } from './write/map.ts';
import { writeTmj } from './write/tmj.ts';
import { writeTmx } from './write/tmx.ts';

function writerFor(syntax: typeof writeTmx): Write {
  return (level) => {
    const written = syntax(toTiledMap(level));
    const warnings = written.warnings.map((text): Message => ({ severity: 'warning', text }));
    return { text: written.text, messages: [...lossesOf(level), ...warnings] };
  };
}

export const tmx: Format = {
  id: 'tmx',
  label: 'Tiled TMX',
  extension: 'tmx',
  mimeType: 'application/xml',
  description: 'A Tiled map, with paths as polylines, towers as points, and the tiles.',
  write: writerFor(writeTmx),
};

export const tmj: Format = {
  id: 'tmj',
  label: 'Tiled JSON',
  extension: 'tmj',
  mimeType: 'application/json',
  description: "A Tiled map in Tiled's JSON, with paths as polylines, towers as points, and the tiles.",
  write: writerFor(writeTmj),
};
