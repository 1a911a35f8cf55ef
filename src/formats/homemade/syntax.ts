export const HEAD = 4000;

export function looksLikeXml(text: string): boolean {
  // A grid may start with an arrow.
  return /^\s*<(?![<>^vV.#\d ,]{3})/.test(text);
}

export function looksLikeJson(text: string): boolean {
  const head = text
    .trimStart()
    .slice(0, HEAD)
    .replace(/\/\/[^\n]*|\/\*[^]*?(\*\/|$)/g, '');
  return /^\s*(\{\s*(["}]|$)|\[[\s[]*(\{\s*"|["\d\]-]|$))/.test(head);
}
