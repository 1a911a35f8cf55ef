import { createScanner, type JSONScanner } from 'jsonc-parser';
import { quote } from '../message.ts';
import { CutShort, neverClosed, notWrittenBack, Refusal, type Report } from '../read/report.ts';
import { warnIfRounded } from '../read/scalars.ts';
import { checkFieldCount, parentNode, scalarNode, treeGuard, type TreeNode } from '../read/tree.ts';
import { looseName, type Scalar } from '../shape.ts';

const KEYWORDS = new Map(Object.entries({ true: true, false: false, null: null }));
const SPACE = /\s*/y;
/** What a cut leaves of a value or of a comment's mark, where that is no token at all. */
const STUMP = /^(|-|\/|t|tru?|f|fa|fals?|n|nul?)$/i;
/** Its last quote follows an even number of backslashes. */
const CLOSED_TEXT = /"$(?<=[^\\](\\\\)*")/;

/**
 * JSON with comments and trailing commas. It stops at the first syntax error, as later ones are mostly its echoes.
 * Only the library's scanner is used: its parser has no limit on depth and builds its own, much larger, tree.
 */
export function parseJson(text: string, report: Report): TreeNode {
  return new JsonParser(text, report).document();
}

class JsonParser {
  private readonly text: string;
  private readonly report: Report;
  private readonly scanner: JSONScanner;
  private readonly guard = treeGuard();
  /** As written. Empty at the end of the file. */
  private token = '';
  private offset = 0;

  constructor(text: string, report: Report) {
    this.text = text;
    this.report = report;
    this.scanner = createScanner(text);
  }

  document(): TreeNode {
    this.advance();
    const root = this.value('', this.offset, 1);
    if (this.token !== '') throw this.unexpected('the end of the file');
    return root;
  }

  private advance(): void {
    for (;;) {
      // The scanner would copy white space a character at a time, at 32 bytes of memory each.
      SPACE.lastIndex = this.scanner.getPosition();
      SPACE.test(this.text);
      this.offset = SPACE.lastIndex;
      this.scanner.setPosition(this.offset);
      this.scanner.scan();
      this.token = this.text.slice(this.offset, this.scanner.getPosition());
      if (this.scanner.getTokenError()) throw this.brokenToken();
      if (!this.token.startsWith('//') && !this.token.startsWith('/*')) return;
      this.report.passOver(this.offset, () => notWrittenBack('A comment'));
    }
  }

  private take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private value(key: string, offset: number, depth: number): TreeNode {
    if (this.token === '{') {
      const fields = this.children('}', depth, () => this.field(depth + 1));
      // Each property counts, as its element does in XML.
      if (looseName(key) === 'properties') for (const field of fields) this.guard(depth, field.offset);
      return parentNode('object', key, offset, fields);
    }
    if (this.token === '[') {
      const members = this.children(']', depth, () => this.member(depth + 1));
      return parentNode('list', key, offset, members);
    }
    const node = scalarNode(key, offset, this.scalar());
    this.advance();
    return node;
  }

  private children(closer: string, depth: number, child: () => TreeNode): TreeNode[] {
    this.guard(depth, this.offset);
    this.advance();
    const children: TreeNode[] = [];
    while (this.token !== closer) {
      if (closer === '}') checkFieldCount(children.length + 1, this.offset);
      children.push(child());
      if (!this.take(',') && this.token !== closer) throw this.expected(`a comma or "${closer}"`);
    }
    this.advance();
    return children;
  }

  private member(depth: number): TreeNode {
    const node = this.value('', this.offset, depth);
    if (node.kind === 'scalar') this.guard(depth - 1, node.offset);
    return node;
  }

  private field(depth: number): TreeNode {
    if (/^\d/.test(this.token) && /\d,$/.test(this.text.slice(this.offset - 2, this.offset))) {
      throw new Refusal('Not valid JSON: write a decimal number with a point, not a comma.', this.offset - 1);
    }
    if (!this.token.startsWith('"')) throw this.expected('a field name in straight double quotes');
    const offset = this.offset;
    const key = this.scanner.getTokenValue();
    this.advance();
    if (!this.take(':')) throw this.expected('a colon');
    return this.value(key, offset, depth);
  }

  private scalar(): Scalar | null {
    if (this.token.startsWith('"')) return this.scanner.getTokenValue();
    if (/^-?\d/.test(this.token)) {
      warnIfRounded(this.token, this.offset, this.report);
      return Number(this.token);
    }
    const keyword = KEYWORDS.get(this.token.toLowerCase());
    if (keyword === undefined) throw this.expected('a value');
    return keyword;
  }

  private get isLastToken(): boolean {
    return this.offset + this.token.length >= this.text.length;
  }

  private brokenToken(): Refusal {
    const { token, offset } = this;
    if (token.startsWith('/')) return neverClosed('/*', offset);
    if (!this.isLastToken || CLOSED_TEXT.test(token))
      return new Refusal(`Not valid JSON: ${tokenFault(token)}.`, offset);
    return new CutShort(`it ends inside this ${token.startsWith('"') ? 'text' : 'number'}`, offset);
  }

  private expected(what: string): Refusal {
    if (!this.isLastToken || !STUMP.test(this.token)) return this.unexpected(what);
    // A last line that is one bracket at the margin is laid out as the end of a whole file.
    if (/\n[}\]]$/.test(this.text.trimEnd().slice(-2)))
      return new Refusal(
        'Not valid JSON: a closing bracket is missing further up, or the file is cut short.',
        this.offset,
      );
    return new CutShort(`it ends where ${what} should be`, this.offset);
  }

  private unexpected(what: string): Refusal {
    const found = quote(this.token.replace(/^"|"$/g, ''));
    return new Refusal(`Not valid JSON: expected ${what}, but found ${found}.`, this.offset);
  }
}

function tokenFault(token: string): string {
  if (!token.startsWith('"')) return `the number ${quote(token)} is incomplete`;
  if (!CLOSED_TEXT.test(token)) return 'this text has no closing quote on its line';
  return 'this text holds a lone backslash or a control character; write a backslash as \\\\ and a tab as \\t';
}
