import type { Page } from '@playwright/test';

/** Makes storage full. Gives the function that frees it. */
export async function failWrites(page: Page) {
  await page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    addEventListener('freed', () => Object.defineProperty(IDBObjectStore.prototype, 'put', put));
  });
  return () => page.evaluate(() => dispatchEvent(new Event('freed')));
}
