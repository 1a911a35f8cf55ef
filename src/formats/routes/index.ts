import { CSHARP_LOADER, AS_JSON, AS_XML, type Family, type Format, type Write, type Written } from '../format.ts';
import { outlineToJson } from '../json/write.ts';
import { warning } from '../message.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';
import type { Outline } from '../write/outline.ts';
import { outlineToXml } from '../xml/write.ts';
import { outlineRoutes } from './document.ts';
import { PastLimit } from './PastLimit.ts';

const family: Family = {
  name: 'Routes',
  purpose: 'Plain lists of points, for C# or your own movement code.',
  usesRoutesExport: true,
};

export const routesJson: Format = {
  id: 'routes-json',
  label: 'Routes as JSON',
  ...AS_JSON,
  family,
  write: writerOf((outline) => ({ text: outlineToJson(outline), messages: [] })),
};

export const routesXml: Format = {
  id: 'routes-xml',
  label: 'Routes as XML',
  ...AS_XML,
  family,
  companions: [CSHARP_LOADER, { label: 'Schema', url: 'schemas/routes.xsd' }],
  write: writerOf((outline) => outlineToXml('routes', outline)),
};

function writerOf(print: (outline: Outline) => Written): Write {
  return (level) => {
    try {
      const warnings: string[] = [];
      const { text, messages } = print(outlineRoutes(level, warnings));
      if (isTooLarge(text)) throw new PastLimit(TOO_LARGE);
      return { text, messages: [...warnings.map(warning), ...messages] };
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      return { text: '', messages: [{ severity: 'error', text: `The routes cannot be exported. ${error.message}` }] };
    }
  };
}
