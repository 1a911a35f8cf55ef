import type { RoutesExport } from '../../level/schema.ts';

/** A file of the site, and the name that it has in a game. */
export interface SiteFile {
  url: string;
  name: string;
}

/** What a game in one engine needs to play a level. The sample expects these names and coordinates. */
export interface Engine {
  name: string;
  language: string;
  level: { name: string; format: string; coordinates?: RoutesExport };
  runtime: SiteFile;
  sample: SiteFile;
  /** What loads the sample, in a browser. */
  page?: SiteFile;
  /** `place` ends where a position follows, for a level whose scene was moved onto the map. */
  steps: { add: string; run: string; place?: string; ship: string };
  /** What the tests have really run the sample in. */
  tested: string;
  /** The other exports that suit it: a family's name, and the format in it. */
  suited: Record<string, string>;
}

const IN_PIXELS: RoutesExport = { units: 'pixels', origin: 'centre', yAxis: 'down' };
const ROUTES_JSON = { name: 'routes.json', format: 'routes-json', coordinates: IN_PIXELS };
const ROUTES_XML = { name: 'routes.xml', format: 'routes-xml', coordinates: IN_PIXELS };

const runtime = (name: string): SiteFile => ({ url: `runtime/${name}`, name });
const sample = (file: string, name = file): SiteFile => ({ url: `runtime/samples/${file}`, name });

export const ENGINES: readonly Engine[] = [
  {
    name: 'Godot',
    language: 'GDScript',
    level: ROUTES_JSON,
    runtime: runtime('marchline.gd'),
    sample: sample('godot.gd', 'sample.gd'),
    steps: {
      add: 'Put these files in your project’s folder.',
      run: 'Attach the sample to a Node2D, and run the scene.',
      place: 'So that enemies walk where your scene has its path, set that node’s global position to',
      ship: 'To ship it, open Project › Export › Resources, and add *.json to the filter for non-resource files.',
    },
    tested: 'Tested in Godot 3. Written for Godot 4 too, but not run there.',
    suited: { 'Godot scene': 'Scene' },
  },
  {
    name: 'Unity',
    language: 'C#',
    level: { ...ROUTES_XML, coordinates: { units: 'cells', origin: 'centre', yAxis: 'up' } },
    runtime: runtime('Marchline.cs'),
    sample: sample('UnitySample.cs'),
    steps: {
      add: 'Put these files in your Assets folder. A cell is one unit.',
      run: 'Add the sample to an object, and drag routes.xml and a prefab onto its fields.',
      ship: 'There is nothing more to ship: a build includes every TextAsset that a field refers to.',
    },
    tested: 'The runtime is tested in Mono. Unity itself was not run.',
    suited: { Code: 'XNA-style C#' },
  },
  {
    name: 'MonoGame',
    language: 'or XNA',
    level: ROUTES_XML,
    runtime: runtime('Marchline.cs'),
    sample: sample('MonoGameSample.cs'),
    steps: {
      add: 'Put these files in your project’s folder.',
      run: 'Make a MonoGameSample, and call its Update and Draw from your game’s own.',
      ship: 'In the properties of routes.xml, set Copy to Output Directory to Copy if newer.',
    },
    tested: 'The runtime is tested in Mono. MonoGame itself was not run.',
    suited: { Code: 'XNA-style C#' },
  },
  {
    name: 'LÖVE',
    language: 'Lua',
    level: ROUTES_JSON,
    runtime: runtime('marchline.lua'),
    sample: sample('love.lua', 'main.lua'),
    steps: {
      add: 'Put these files in one folder.',
      run: 'Run love on that folder, or copy the sample into your own main.lua.',
      ship: 'To ship it, zip routes.json and marchline.lua into your .love file with the rest.',
    },
    tested: 'Tested in LÖVE 11.',
    suited: {},
  },
  {
    name: 'pygame',
    language: 'Python',
    level: ROUTES_JSON,
    runtime: runtime('marchline.py'),
    sample: sample('pygame_sample.py', 'sample.py'),
    steps: {
      add: 'Put these files in one folder.',
      run: 'Run python sample.py.',
      ship: 'To ship it with PyInstaller, add --add-data routes.json:. to the command.',
    },
    tested: 'Tested in pygame 2.',
    suited: {},
  },
  {
    name: 'Phaser',
    language: 'or JavaScript',
    level: { name: 'level.json', format: 'json' },
    runtime: runtime('marchline.js'),
    sample: sample('phaser.js', 'sample.js'),
    page: sample('phaser.html', 'index.html'),
    steps: {
      add: 'Put these files in one folder, and run npm install phaser there.',
      run: 'Serve the folder, as with npx vite, and open its page. The runtime itself needs no Phaser.',
      ship: 'With a bundler such as Vite, level.json goes in public/, so that a build copies it.',
    },
    tested: 'Tested in Phaser 4.',
    suited: { Code: 'JavaScript', Tiled: 'JSON' },
  },
];
