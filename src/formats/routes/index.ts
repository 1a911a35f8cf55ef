import { CSHARP_LOADER, AS_JSON, AS_XML, type Family, type Format, type Write, type Written } from '../format.ts';
import { outlineToJson } from '../json/write.ts';
import { warning } from '../message.ts';
import type { Outline } from '../write/outline.ts';
import { outlineToXml } from '../xml/write.ts';
import { outlineRoutes } from './document.ts';
import { withinLimits } from './PastLimit.ts';
import { DEFAULT_ROUTES_EXPORT } from './space.ts';

const family: Family = {
  name: 'Routes',
  purpose: 'Plain lists of points and the waves, for a runtime or your own movement code.',
};

export const routesJson: Format = {
  id: 'routes-json',
  label: 'Routes as JSON',
  ...AS_JSON,
  family,
  coordinates: DEFAULT_ROUTES_EXPORT,
  write: writerOf((outline) => ({ text: outlineToJson(outline), messages: [] })),
};

export const routesXml: Format = {
  id: 'routes-xml',
  label: 'Routes as XML',
  ...AS_XML,
  family,
  coordinates: DEFAULT_ROUTES_EXPORT,
  companions: [CSHARP_LOADER, { label: 'Schema', url: 'schemas/routes.xsd' }],
  write: writerOf((outline) => outlineToXml('routes', outline)),
};

function writerOf(print: (outline: Outline) => Written): Write {
  return withinLimits((level) => {
    const warnings: string[] = [];
    const { text, messages } = print(outlineRoutes(level, warnings));
    return { text, messages: [...warnings.map(warning), ...messages] };
  });
}
