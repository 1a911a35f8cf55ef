import type { ReadableFormat } from './format.ts';
import { json } from './json/index.ts';
import { xml } from './xml/index.ts';

// Apart from the registry, so that the first screen loads no exporter. The first format to recognise a file gets it.
export const READERS: readonly ReadableFormat[] = [json, xml];
