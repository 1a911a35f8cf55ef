import type { IconNode } from 'lucide';
import type { Feedback } from '../editor/tools/tool.ts';

function badgeCursor(icon: IconNode): string {
  const shapes = icon.map(
    ([tag, attributes]) =>
      `<${tag} ${Object.entries(attributes)
        .map(([name, value]) => `${name}="${value}"`)
        .join(' ')}/>`,
  );
  const cross = 'M8.5 1v15M1 8.5h15';
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" fill="none" stroke-linecap="round" stroke-linejoin="round">` +
    `<path d="${cross}" stroke="#000" stroke-width="3"/><path d="${cross}" stroke="#fff"/>` +
    `<circle cx="22" cy="22" r="9" fill="#fff" stroke="#000"/>` +
    `<g transform="translate(16 16) scale(.5)" stroke="#000" stroke-width="3">${shapes.join('')}</g></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}") 8 8, crosshair`;
}

export function cssCursor({ cursor, badge }: Feedback): string {
  return badge ? badgeCursor(badge) : cursor;
}
