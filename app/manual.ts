import { chosenTheme } from '../src/storage/settings.ts';
import '../src/ui/theme.css';
import './manual.css';

// The only script of the manual's pages. It runs before they are drawn, so the wrong theme never flashes.

function showTheme(): void {
  document.documentElement.dataset['theme'] = chosenTheme();
}

showTheme();
addEventListener('storage', showTheme);

// Not by scrollIntoView, which would also move the place from which Tab starts.
addEventListener('DOMContentLoaded', () => {
  const open = document.querySelector<HTMLElement>('nav [aria-current]');
  open?.closest('nav')?.scrollTo(0, open.offsetTop - innerHeight / 3);
});
