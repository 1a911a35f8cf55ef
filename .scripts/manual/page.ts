import { CONTENT_POLICY } from '../../src/cli/contentPolicy.ts';
import { addressOf, README, type Manual } from './read.ts';

function titleOf({ pages }: Manual, path: string): string {
  return pages.get(path)?.headings[0]?.label ?? path;
}

/** The open page lists its sections too. */
function entryOf(manual: Manual, path: string, open: string): string {
  const title = titleOf(manual, path);
  if (path !== open) return `<li><a href="${addressOf(path)}">${title}</a></li>`;
  const sections = manual.pages
    .get(path)!
    .headings.filter(({ depth }) => depth === 2)
    .map(({ id, label }) => `<li><a href="#${id}">${label}</a></li>`);
  return `<li><a href="#" aria-current="page">${title}</a><ul>${sections.join('')}</ul></li>`;
}

/** The whole HTML document of one page. */
export function documentOf(manual: Manual, path: string): string {
  const chapters = manual.chapters.map(
    ({ title, pages }) => `<h2>${title}</h2><ul>${pages.map((page) => entryOf(manual, page, path)).join('')}</ul>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="UTF-8" />
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${titleOf(manual, path)} · Marchline</title>
<link rel="icon" href="../icon.svg" type="image/svg+xml" />
<link rel="stylesheet" href="manual.css" />
<script src="manual.js"></script>
</head>
<body>
<header>
<a class="home" href="${addressOf(README)}"><img src="../icon.svg" alt="" />Marchline manual</a>
<a href="../">Open the editor</a>
</header>
<main>
${manual.pages.get(path)!.html}</main>
<nav aria-label="Pages">
${chapters.join('\n')}
</nav>
</body>
</html>
`;
}
