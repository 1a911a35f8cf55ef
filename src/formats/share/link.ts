// A link is ADDRESS#PURPOSE=PACKED. The first screen loads this file, and leaves the unpacking to a worker.

/** How a link opens: as a copy in the editor, or in Playtest. */
const PURPOSES = ['level', 'play'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Discord's limit on a message, and among the lowest. */
export const LONGEST_CHAT_LINK = 2000;
/** Browsers take more, but little else that a link passes through does. */
export const LONGEST_PACKED = 100_000;

/** No anchor is this long, so such a fragment is a link whose start was changed. */
const LONGEST_ANCHOR = 60;

export function linkTo(address: string, purpose: Purpose, packed: string): string {
  const url = new URL(address);
  url.username = url.password = url.search = '';
  url.hash = `${purpose}=${packed}`;
  return url.href;
}

/** Whether a page's fragment, with its `#`, is a shared level or what is left of one. */
export function holdsLevel(fragment: string): boolean {
  if (fragment.length > LONGEST_ANCHOR || /^#(level|play)[=%]/.test(fragment)) return true;
  return fragment.length > 1 && PURPOSES.some((purpose) => `#${purpose}`.startsWith(fragment));
}

/** Whether pasted text is a message with a link in it, and not a JSON or XML file that mentions one. */
export function isLink(text: string): boolean {
  const isFile = /^\s*(\{|\/[/*]|<[?!]|<\w+[\s>])/.test(text);
  return !isFile && /(#|%23)(level|play)[=%]/.test(text.replace(/[\s>]/g, ''));
}

/**
 * Takes a link, or its fragment, apart. On its way it may have been percent-encoded, wrapped, quoted or escaped, so
 * every character that a link never holds is dropped, and the checksum judges what is left.
 */
export function partsOf(link: string): { purpose: Purpose; packed: string } | undefined {
  const plain = link
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\w.#-]/g, '');
  const [, name, packed = ''] = /#(level|play)(\d+\.\d[^#]*)/.exec(plain) ?? /#([a-z]+)([^#]*)/.exec(plain) ?? [];
  // A link that is cut within its name still counts, so that it is told to be cut.
  const purpose = PURPOSES.find((known) => known === name || (name && !/\d/.test(packed) && known.startsWith(name)));
  return purpose && { purpose, packed };
}
