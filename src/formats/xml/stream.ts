import { XmlElement, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { Parser } from '@rgrove/parse-xml/dist/lib/Parser.js';
import type { StringScanner } from '@rgrove/parse-xml/dist/lib/StringScanner.js';
import { Refusal } from '../read/report.ts';

export interface XmlListener {
  open: (offset: number) => void;
  attribute: (name: string, value: string, offset: number) => void;
  close: (name: string, text: string) => void;
}

/**
 * Runs parse-xml as a stream. Its `parseXml` gives no place for an attribute, overflows the stack on deep nesting,
 * and takes gigabytes for a large document or for the excerpt of an error on a long line.
 * Entities beyond XML's own five are refused, never expanded, and nothing is fetched.
 */
export function streamXml(text: string, listener: XmlListener): void {
  // White space before the declaration is not XML, but pasted text often has it.
  const source = text.trimStart();
  const skipped = text.length - source.length;
  let nameOffset = 0;
  let lastName = '';

  // The state lives in this closure because the base class parses in its constructor, before fields exist.
  class StreamingParser extends Parser {
    private get offset(): number {
      const scanner: StringScanner = this['scanner'];
      return skipped + Math.min(scanner.charIndexToByteIndex(), source.length);
    }

    override consumeName(): string {
      nameOffset = this.offset;
      lastName = super.consumeName();
      return lastName;
    }

    override consumeAttributes(): Record<string, string> {
      listener.open(nameOffset - 1);
      return super.consumeAttributes();
    }

    override consumeAttributeValue(): string | false {
      const value = super.consumeAttributeValue();
      if (value !== false) listener.attribute(lastName, value, nameOffset);
      return value;
    }

    override addNode(node: XmlNode, charIndex: number): boolean {
      if (node instanceof XmlText) return super.addNode(node, charIndex);
      if (node instanceof XmlElement) listener.close(node.name, node.text);
      return true;
    }

    override error(message: string): never {
      // The message may end in a name of any length.
      const cause = message.slice(0, 120).replaceAll('`', '"');
      const hint = /reference|entity/i.test(message)
        ? ' Write "&" as "&amp;". Declared entities are not expanded.'
        : '';
      throw new Refusal(
        `Not valid XML: ${this.offset === text.length ? 'the file ends too soon. ' : ''}${cause}.${hint}`,
        this.offset,
      );
    }
  }

  new StreamingParser(source);
}
