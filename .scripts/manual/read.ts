import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { lexer, type Tokens } from 'marked';
import { renderMarkdown, type Rendered } from './markdown.ts';

/** A row of the README's table of pages. Its pages are paths in the repository. */
interface Chapter {
  title: string;
  pages: string[];
}

/** Every key is a path in the repository. */
export interface Manual {
  /** The front page is the README's table of pages, and stands under the README's path. */
  pages: Map<string, Rendered>;
  chapters: Chapter[];
  /** The pictures and source files that pages link to, and that the site would otherwise lack. */
  attachments: Set<string>;
}

interface Link {
  from: string;
  href: string;
  path: string;
  anchor: string;
}

export const README = 'README.md';
const OTHER_SITE = /^[a-z]+:/;

/** Where a file of the repository is found, from the manual's folder in the site. */
export function addressOf(path: string): string {
  if (path === README) return 'index.html';
  if (path.startsWith('public/')) return path.replace('public', '..');
  const name = path.replace(/^docs\//, '');
  if (name.endsWith('.md')) return name.replace(/md$/, 'html');
  // Every host serves a .txt as text, where some would serve a .ts as a video.
  return name.startsWith('images/') ? name : `${name}.txt`;
}

function linkOf(from: string, href: string): Link {
  const [file, anchor = ''] = decodeURI(href).split('#');
  return { from, href, path: file ? posix.join(posix.dirname(from), file) : from, anchor };
}

function readPage(from: string, source: string): Rendered & { links: Link[] } {
  const links: Link[] = [];
  const rendered = renderMarkdown(source, (href) => {
    if (OTHER_SITE.test(href)) return href;
    const link = linkOf(from, href);
    links.push(link);
    return addressOf(link.path) + (link.anchor && `#${link.anchor}`);
  });
  return { ...rendered, links };
}

function sourcesIn(root: string): Map<string, string> {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const paths = [README, ...docs.map((name) => `docs/${name}`)];
  return new Map(paths.map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

function tableOfPages(readme: string): Tokens.Table {
  const table = lexer(readme).findLast((token): token is Tokens.Table => token.type === 'table');
  if (!table) throw new Error(`${README} has no table, and the manual takes its list of pages from the last one.`);
  return table;
}

function chaptersOf({ rows }: Tokens.Table): Chapter[] {
  return rows.map((cells) => ({
    title: cells[0]!.text,
    pages: cells.flatMap(({ text }) => readPage(README, text).links.map(({ path }) => path)),
  }));
}

function isFile(root: string, path: string): boolean {
  return statSync(join(root, path), { throwIfNoEntry: false })?.isFile() ?? false;
}

/** A broken link does not stop the build. `faultsIn` finds it, for the tests. */
export function readManual(root: string): Manual {
  const sources = sourcesIn(root);
  const table = tableOfPages(sources.get(README)!);
  sources.set(README, `# Manual\n\n${table.raw}`);
  const pages = new Map([...sources].map(([path, source]) => [path, readPage(path, source)]));
  const linked = [...pages.values()].flatMap(({ links }) => links.map(({ path }) => path));
  const attachments = linked.filter((path) => !pages.has(path) && !path.startsWith('public/') && isFile(root, path));
  return { pages, chapters: chaptersOf(table), attachments: new Set(attachments) };
}

/** The links in the README and the docs that lead nowhere, and the pages that the README's table leaves out. */
export function faultsIn(root: string): string[] {
  const sources = sourcesIn(root);
  const pages = new Map([...sources].map(([path, source]) => [path, readPage(path, source)]));
  const broken = [...pages.values()]
    .flatMap(({ links }) => links)
    .flatMap(({ from, href, path, anchor }) => {
      if (!isFile(root, path)) return `${from} links to ${href}, but there is no such file.`;
      const isFound = !anchor || pages.get(path)?.headings.some(({ id }) => id === anchor);
      return isFound ? [] : `${from} links to ${href}, but there is no such heading.`;
    });
  const listed = [README, ...chaptersOf(tableOfPages(sources.get(README)!)).flatMap((chapter) => chapter.pages)];
  const unlisted = [...pages.keys()].filter((path) => !listed.includes(path));
  return [...broken, ...unlisted.map((path) => `${path} is not in the table of pages in ${README}.`)];
}
