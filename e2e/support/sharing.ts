import { encode } from 'fast-png';
import { randomBytes } from '../../src/formats/testing/otherFiles.ts';
import { dataUrl } from './disk.ts';
import { expect } from './editor.ts';
import type { EditorPage } from './editor.ts';

export const MARKUP = `</title></script><!--<script>alert(1)</script> $& $' \u2028<img src=x onerror=alert(2)> &lt;`;

/** A picture that does not compress. */
export const noise = (side: number) =>
  dataUrl(Buffer.from(encode({ width: side, height: side, channels: 1, data: randomBytes(side * side, 1) })));

/** Over in seconds: lost without a tower, and won with one. Every name in it is `name`. */
export const skirmish = (name: string) => ({
  name,
  grid: { width: 8, height: 5 },
  lives: 1,
  gold: 100,
  properties: { [name]: name },
  paths: [{ id: 'road', name, waypoints: [0, 7].map((x) => ({ x, y: 2 })) }],
  enemies: [{ id: 'grunt', name, speed: 4, health: 10 }],
  waves: [{ name, groups: [{ enemy: 'grunt', path: 'road', count: 1 }] }],
  towerTypes: [{ id: 'bow', name, range: 9, damage: 10, rate: 2, cost: 60 }],
});

/** Leaves the dialog open. */
export async function shareLink(editor: EditorPage, opens = 'As a copy to edit') {
  await editor.button('Share').click();
  await editor.dialog.getByRole('radio', { name: opens }).check();
  const link = editor.dialog.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveAttribute('aria-busy', 'false');
  return link.inputValue();
}
