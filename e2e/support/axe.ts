import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** The themes differ only in colour, so the dark one is held to the rules about colour alone. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds wrong with the page, or with the parts of it that these selectors name. */
export async function violations(page: Page, ...parts: string[]): Promise<string[]> {
  // Its usual mode opens a second page for each check, which only pages with foreign frames need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  for (const part of parts) axe.include(part);
  if (await page.evaluate(() => document.documentElement.dataset.theme === 'dark')) axe.withRules(COLOUR_RULES);
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join()}: ${failureSummary}`),
  );
}
