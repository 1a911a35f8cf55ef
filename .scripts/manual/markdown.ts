import Slugger from 'github-slugger';
import highlighter from 'highlight.js/lib/common';
import { Marked, Renderer } from 'marked';

export interface Heading {
  depth: number;
  id: string;
  /** Without markup, and escaped for HTML. */
  label: string;
}

export interface Rendered {
  html: string;
  headings: Heading[];
}

// The highlighter has no grammar for GDScript, and Python's is near enough.
highlighter.registerAliases('gdscript', { languageName: 'python' });

/** Headings get the anchors that GitHub gives them, so that a link works in both places. */
export function renderMarkdown(source: string, addressOf: (href: string) => string): Rendered {
  const slugger = new Slugger();
  const headings: Heading[] = [];
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = addressOf(token.href);
    },
    renderer: {
      heading({ depth, tokens }) {
        const html = this.parser.parseInline(tokens);
        const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
        headings.push({ depth, id, label: html.replace(/<[^>]*>/g, '') });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      // Code and tables may scroll sideways, so the keyboard has to reach them.
      code({ text, lang = '' }) {
        const { value } = highlighter.highlight(text, { language: highlighter.getLanguage(lang) ? lang : 'text' });
        return `<pre tabindex="0"><code>${value}</code></pre>\n`;
      },
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
    },
  });
  return { html: marked.parse(source, { async: false }), headings };
}
