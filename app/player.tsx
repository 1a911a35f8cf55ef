import { createRoot } from 'react-dom/client';
import type { Level } from '../src/level/schema.ts';
import { GameScreen } from './GameScreen.tsx';

// The script of a shared HTML file, which src/formats/share/page.ts writes.

const level = JSON.parse(document.getElementById('level')!.textContent) as Level;
document.documentElement.dataset['theme'] = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';
createRoot(document.getElementById('root')!).render(<GameScreen level={level} />);
