import type { Level } from '../../level/schema.ts';
import type { Format, Write } from '../format.ts';
import { outlineToJson } from '../json/write.ts';
import type { Message } from '../message.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import type { Outline } from '../write/outline.ts';
import { outlineToXml } from '../xml/write.ts';
import { outlineRoutes } from './document.ts';
import { PastLimit } from './PastLimit.ts';

export const routesJson: Format = {
  id: 'routes-json',
  label: 'Routes as JSON',
  extension: 'json',
  mimeType: 'application/json',
  description: "Plain lists of points, with each enemy's route already chosen, for a game's own movement code.",
  write: writerOf((outline) => ({ text: outlineToJson(outline), messages: [] })),
};

export const routesXml: Format = {
  id: 'routes-xml',
  label: 'Routes as XML',
  extension: 'xml',
  mimeType: 'application/xml',
  description: "Plain lists of points, with each enemy's route already chosen. Marchline.cs plays it in a C# game.",
  write: writerOf((outline) => outlineToXml('routes', outline)),
};

function writerOf(print: (outline: Outline) => ReturnType<Write>): Write {
  return (level: Level) => {
    try {
      const warnings: string[] = [];
      const { text, messages } = print(outlineRoutes(level, warnings));
      if (isTooLarge(text)) throw new PastLimit(TOO_LARGE);
      return {
        text,
        messages: [...warnings.map((warning): Message => ({ severity: 'warning', text: warning })), ...messages],
      };
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      return { text: '', messages: [{ severity: 'error', text: `The routes cannot be exported. ${error.message}` }] };
    }
  };
}
