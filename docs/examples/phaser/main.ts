import type { BattleOptions } from 'marchline/battle';
import { CANVAS, Game, Scale } from 'phaser';
import lanternPass from '../../../public/examples/lantern-pass.json';
import { Match, type Level } from './battle.ts';
import { withLooks } from './looks.ts';
import { BattleScene } from './scene.ts';

declare global {
  interface Window {
    /** On the window so that the console and tests can look inside. */
    game?: Game;
  }
}

/** What watchProject.js sends. */
interface Sent {
  name: string;
  text?: string;
  wave: number;
  roster: string[];
}

function show(id: string, text: string): void {
  document.getElementById(id)!.textContent = text;
}

function showScore({ level, battle, waves, kills, outcome }: Match): void {
  const wave = `Wave ${waves} of ${level.waves?.length ?? 0}`;
  show(
    'score',
    [wave, `Lives ${battle.lives}`, `Gold ${battle.gold}`, `Kills ${kills}`, outcome].filter(Boolean).join(' · '),
  );
}

function play(level: Level, { plan, wave }: BattleOptions = {}): void {
  // Made first: if the level is unusable, this throws and the game in play goes on.
  const scene = new BattleScene(new Match(level, { plan, wave }), showScore);
  window.game?.destroy(true);
  const scale = { parent: 'stage', mode: Scale.FIT, autoCenter: Scale.CENTER_BOTH };
  window.game = new Game({
    type: CANVAS,
    backgroundColor: '#6aa35a',
    scene,
    scale,
    audio: { noAudio: true },
    banner: false,
  });
  show('name', level.name ?? 'Untitled level');

  const plans = document.querySelector<HTMLSelectElement>('#plans')!;
  plans.replaceChildren(...(level.plans ?? []).map(({ id, name }) => new Option(name || id, id, false, id === plan)));
  plans.parentElement!.hidden = plans.length < 2;
  plans.onchange = () => play(level, { plan: plans.value, wave });
}

async function open(file: File | undefined, wave = 0, roster: string[] = []): Promise<void> {
  if (!file) return;
  try {
    const level = JSON.parse(await file.text()) as Level | null;
    if (level?.format !== 'marchline' || !level.grid)
      throw new Error('It is not a level. In the Export dialog, choose Level and JSON.');
    if (!level.paths?.some(({ waypoints }) => waypoints?.length)) throw new Error('It has no path.');
    play(withLooks(level, roster), wave > 0 && level.waves?.[wave] ? { wave } : {});
    show('error', '');
  } catch (error) {
    show('error', `Cannot play ${file.name}: ${error instanceof Error ? error.message : String(error)}`);
  }
}

const picker = document.querySelector<HTMLInputElement>('#picker')!;
picker.addEventListener('change', () => {
  void open(picker.files?.[0]);
  // Lets the same file be picked again after an edit.
  picker.value = '';
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files[0]);
});

// With a project, the development server sends each export as Marchline writes it. See watchProject.js.
if (import.meta.hot && import.meta.env.VITE_WATCHING) {
  import.meta.hot.on('marchline:level', ({ name, text, wave, roster }: Sent) => {
    if (text === undefined) show('error', `${name} is not exported yet. Open the project in Marchline.`);
    else void open(new File([text], name), wave, roster);
  });
  import.meta.hot.send('marchline:ready');
} else play(withLooks(lanternPass));
