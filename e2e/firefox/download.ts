import type { EditorPage } from '../support/editor.ts';

/** Playwright's download event does not fire in this Firefox, so this reads the link that the editor clicks. */
export async function downloadBy(editor: EditorPage, button: string) {
  const caught = await editor.page.evaluateHandle(() => ({
    file: new Promise<{ name: string; bytes: number[] }>((resolve) => {
      const blobs = new Map();
      const create = URL.createObjectURL.bind(URL);
      URL.createObjectURL = (blob) => {
        const url = create(blob);
        blobs.set(url, blob);
        return url;
      };
      // The click goes no further, so that no file lands in the Downloads folder.
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, bytes: [...(await blobs.get(this.href).bytes())] });
      };
    }),
  }));
  await editor.button(button).click();
  const { name, bytes } = await caught.evaluate(({ file }) => file);
  return { name, bytes: Buffer.from(bytes) };
}
