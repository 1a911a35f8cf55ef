import type { Level } from '../../level/schema.ts';
import { levelName } from '../../level/wording.ts';
import { escapeInvisible } from '../json/write.ts';
import { escapeMarkup } from '../xml/escape.ts';

/** The game without a level, as the build makes it. */
export interface Player {
  script: string;
  /** SHA-256, in base64. */
  scriptHash: string;
  style: string;
  /** A data URL. */
  icon: string;
  licences: string;
}

/** One HTML file that plays a level. Its policy lets no script run but the game's, and lets nothing be fetched. */
export function writePage(level: Level, { script, scriptHash, style, icon, licences }: Player): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${scriptHash}'`,
    // As in the editor, dialogs write style sheets that hold measured sizes.
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  // Without a "<", no text can end the element or open a comment in it.
  const data = escapeInvisible(JSON.stringify(level)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Marchline">
<title>${escapeMarkup(levelName(level))}</title>
<link rel="icon" href="${icon}">
<style>${style}</style>
</head>
<body>
<div id="root"><p class="starting">To play, save this file and open it in a web browser, with JavaScript on.</p></div>
<div id="popups" role="region" aria-label="Menus and tips"></div>
<script id="level" type="application/json">${data}</script>
<script>${script}</script>
<template id="licences">
${licences.split('\n').map(escapeMarkup).join('\n')}
</template>
</body>
</html>
`;
}
