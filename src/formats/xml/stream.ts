// All from dist/lib: in a browser the package's main entry is a bundle with its own copies of these classes.
import { Parser } from '@rgrove/parse-xml/dist/lib/Parser.js';
import type { StringScanner } from '@rgrove/parse-xml/dist/lib/StringScanner.js';
import { XmlElement } from '@rgrove/parse-xml/dist/lib/XmlElement.js';
import type { XmlNode } from '@rgrove/parse-xml/dist/lib/XmlNode.js';
import { XmlText } from '@rgrove/parse-xml/dist/lib/XmlText.js';
import { formatCount } from '../message.ts';
import { Refusal } from '../read/report.ts';

/** The library spends some 60 bytes on each raw tab or line break in an attribute. A wrapped image has far fewer. */
const MOST_ATTRIBUTE_BREAKS = 1_000_000;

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
  let attributeBreaks = 0;
  let inAttribute = false;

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
      inAttribute = true;
      const value = super.consumeAttributeValue();
      inAttribute = false;
      if (value !== false) listener.attribute(lastName, value, nameOffset);
      return value;
    }

    override validateChars(characters: string): void {
      super.validateChars(characters);
      if (inAttribute) attributeBreaks += characters.split(/[\t\n]/, MOST_ATTRIBUTE_BREAKS + 2).length - 1;
      if (attributeBreaks <= MOST_ATTRIBUTE_BREAKS) return;
      const limit = `${formatCount(MOST_ATTRIBUTE_BREAKS)} tabs and line breaks inside attributes`;
      throw new Refusal(`The file is past the limit of ${limit}.`, nameOffset);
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
