import { AS_JSON, AS_XML, type Format, type Write } from '../format.ts';
import { lossesOf } from './write/losses.ts';
import { toTiledMap } from './write/map.ts';
import { writeTmj } from './write/tmj.ts';
import { writeTmx } from './write/tmx.ts';

function writerOf(syntax: typeof writeTmx): Write {
  return (level) => {
    const { text, messages } = syntax(toTiledMap(level));
    return { text, messages: [...lossesOf(level), ...messages] };
  };
}

const family = { name: 'Tiled', purpose: 'A map with tiles, paths as polylines, and towers and markers as objects.' };

export const tmx: Format = {
  ...AS_XML,
  id: 'tmx',
  label: 'Tiled TMX',
  extension: 'tmx',
  family,
  write: writerOf(writeTmx),
};
export const tmj: Format = {
  ...AS_JSON,
  id: 'tmj',
  label: 'Tiled JSON',
  extension: 'tmj',
  family,
  write: writerOf(writeTmj),
};
