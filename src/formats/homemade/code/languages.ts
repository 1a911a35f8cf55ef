import jsTokens from 'js-tokens';
import moo from 'moo';

export interface Lexeme {
  /** Comments are blank too. */
  kind: 'blank' | 'number' | 'name' | 'text' | 'sign';
  /** As written. */
  text: string;
}

type Language = (code: string) => Iterable<Lexeme>;

/** From one mark to the next, or to the end of code that is cut short. */
const between = (open: string, close: string): RegExp => new RegExp(`${open}[^]*?(?:${close}|(?![^]))`);

const DOUBLE_QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\.){0,2000}'/;
const TRIPLE_QUOTED = ['"""', "'''"].map((mark) => between(mark, mark));
const LONG_BRACKETS = ['', '=', '==', '==='].map((level) => between(`\\[${level}\\[`, `\\]${level}\\]`));

function language(comments: RegExp[], texts: RegExp[]): Language {
  const overLines = (match: RegExp): moo.Rule => ({ match, lineBreaks: true });
  const lexer = moo.compile({
    blank: [/\s+/, ...comments].map(overLines),
    text: [...texts, DOUBLE_QUOTED, SINGLE_QUOTED].map(overLines),
    number: /(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?(?:_?f32|_?f64|[fdmlFDML])?(?!\w)/,
    name: /[\w$\u00C0-\uFFFF]+/,
    sign: /::|->|:=|[=!<>]=|\/\/|\\['"]|\S/,
  });
  return function* (code) {
    for (const { type, text } of lexer.reset(code)) yield { kind: type as Lexeme['kind'], text };
  };
}

/** Also GDScript. */
const python = language([/#.*/], TRIPLE_QUOTED);
const lua = language([...LONG_BRACKETS.map((long) => new RegExp(`--${long.source}`)), /--.*/], LONG_BRACKETS);
/** C#, Java, C++ and their kin. A line that starts with # is for the preprocessor. */
const cLike = language(
  [between('/\\*', '\\*/'), /(?:\/\/|#|(?<=\s)--\s).*/],
  [...TRIPLE_QUOTED, /@"[^"]*"?/, /`[^`]*`/],
);

const JS_KINDS: Partial<Record<string, Lexeme['kind']>> = {
  NumericLiteral: 'number',
  IdentifierName: 'name',
  PrivateIdentifier: 'name',
  StringLiteral: 'text',
  NoSubstitutionTemplate: 'text',
  WhiteSpace: 'blank',
  LineTerminatorSequence: 'blank',
  SingleLineComment: 'blank',
  MultiLineComment: 'blank',
};

/** Also TypeScript. A regular expression, and the text around a template's `${}`, each pass as one sign. */
const javascript: Language = function* (code) {
  for (const { type, value } of jsTokens(code)) yield { kind: JS_KINDS[type] ?? 'sign', text: value };
};

const BY_ENDING: [RegExp, Language][] = [
  [/\.(lua|luau|p8)$/i, lua],
  [/\.(py|pyw|gd|rb)$/i, python],
  [/\.[cm]?[jt]sx?$/i, javascript],
  [/\.(cs|java|pde|kt|scala|c|h|cc|cpp|hpp|rs|go|swift|dart|hx|as|gml)$/i, cLike],
];
/** The marks that only one language has. */
const TELLS: [Language, RegExp[]][] = [
  [cLike, [/;[ \t]*$/gm, /(^|,)[ \t]{0,80}\/\//gm, /`|=>|^export /gm]],
  [lua, [/^[ \t]{0,80}local /gm, /\b(end|then)$/gm, /(^|,)[ \t]{0,80}-- ?[\w{[]/gm, /= ?\[\[\n[^[]/g]],
  [python, [/^[ \t]{0,80}(def|func|elif|extends|from) /gm, /^[ \t]{0,80}#+ ?(\w[a-z]|\()|, {0,80}#/gm, /"""|'''/g]],
];
const JAVASCRIPT_TELL = /\b(const|let) [\w$]+ ?[=:]|\bfunction\b|^export |^import .{1,200} from /m;
const NOT_JAVASCRIPT = /\w::\w|\df\b/;
const SAMPLE = 50_000;

export function languageByEnding(fileName: string): Language | undefined {
  return BY_ENDING.find(([ending]) => ending.test(fileName))?.[1];
}

/** Pasted code has no ending, so it is told by its looks. */
export function languageOf(code: string, fileName: string): Language {
  const sample = code.slice(0, SAMPLE);
  const counts = TELLS.map(([, tells]) => tells.flatMap((tell) => sample.match(tell) ?? []).length);
  const [told] = TELLS[counts.indexOf(Math.max(...counts))]!;
  const isJavascript = told === cLike && JAVASCRIPT_TELL.test(sample) && !NOT_JAVASCRIPT.test(sample);
  return languageByEnding(fileName) ?? (isJavascript ? javascript : told);
}
