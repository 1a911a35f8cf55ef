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

const family = { name: 'Tiled', purpose: 'A map with tiles, paths as polylines and towers as points.' };

export const tmx: Format = {
  id: 'tmx',
  label: 'Tiled TMX',
  extension: 'tmx',
  mimeType: 'application/xml',
  family,
  syntax: 'XML',
  write: writerFor(writeTmx),
};

export const tmj: Format = {
  id: 'tmj',
  label: 'Tiled JSON',
  extension: 'tmj',
  mimeType: 'application/json',
  family,
  syntax: 'JSON',
  write: writerFor(writeTmj),
};
