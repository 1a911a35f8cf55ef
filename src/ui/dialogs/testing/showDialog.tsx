import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Tooltip } from 'radix-ui';
import { onTestFinished } from 'vitest';
import type { Dialog } from '../../../editor/chrome.ts';
import { TestEditor } from '../../../editor/testing/TestEditor.ts';
import { SessionContext } from '../../session/context.ts';
import { OpenDialog } from '../OpenDialog.tsx';

/** Opens a dialog over the map of an editor that has no storage. */
export function showDialog(dialog: Dialog, editor = new TestEditor()) {
  editor.showDialog(dialog);
  render(
    <SessionContext value={{ editor } as never}>
      <Tooltip.Provider>
        <section className="map" aria-label="Map" tabIndex={0} />
        <OpenDialog />
      </Tooltip.Provider>
    </SessionContext>,
  );
  onTestFinished(cleanup);
  const user = userEvent.setup();
  const fill = async (name: string, text: string) => {
    await user.clear(screen.getByRole('textbox', { name }));
    await user.keyboard(text);
  };
  return { editor, user, fill, click: (name: string) => user.click(screen.getByRole('button', { name })) };
}

/** All that the open dialog says, or undefined once it has closed. */
export function dialogText() {
  return screen.queryByRole('dialog')?.textContent;
}
