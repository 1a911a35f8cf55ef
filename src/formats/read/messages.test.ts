import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../level/limits.ts';
import { readLevel } from '../index.ts';
import { example, jsonLevel, messagesOf, readClean, xmlLevel } from '../testing/levels.ts';
import { MOST_MESSAGES } from './report.ts';

test('all errors come at once, in file order, each with its place', () => {
  const file = jsonLevel(`"paths": [{"waypoints": [
{"id": "a", "x": 1},
{"id": "a", "x": "left", "y": 0, "wait": -1}]}],
"movement": "fly", "waves": 3`);
  expect(readLevel(file).level).toBeUndefined();
  expect(messagesOf(file)).toEqual([
    '2:1 error: "y" is missing from paths[0].waypoints[0].',
    '3:2 error: paths[0].waypoints[1] repeats the id "a" of paths[0].waypoints[0]. Give each its own.',
    '3:13 error: paths[0].waypoints[1].x must be a number, not "left".',
    '3:34 error: paths[0].waypoints[1].wait must be at least 0 (it is -1).',
    '4:1 error: movement must be "exact" or "snap", not "fly".',
    '4:20 error: waves must be a list, not 3.',
  ]);
});

test.each([
  [' ', '1:1 error: The file is empty'],
  ['x,y', '1:1 error: This is not a level file'],
  ['{"width": 3}', '1:1 error: This is not a Marchline level'],
  ['{"format": "other"}', '1:2 error: This is not a Marchline level: its "format" must be "marchline", not "other"'],
  ['<map/>', '1:1 error: This is not a Marchline level: its root element is "map"'],
  ['{"format": "marchline",\n"version": 3, "new": 1}', '2:1 error: The file is version 3, from a newer Marchline'],
  ['{\r\n"a": 1\r\n"b": 2}', '3:1 error: Not valid JSON: expected a comma or "}"'],
  ['{"a": [', '1:8 error: The file is cut short: it ends where a value should be'],
  ['{"a": 1,5}', '1:8 error: Not valid JSON: write a decimal number with a point'],
  ['{"a": "C:\\maps"}', '1:7 error: Not valid JSON: this text holds a lone backslash'],
  ['<level name="🏰">\n<path></level>', '2:7 error: Not valid XML: the end tag of "path" is missing'],
  [
    '<!DOCTYPE level [<!ENTITY a "b">]>\n<level name="&a;"/>',
    '2:14 error: Not valid XML: write "&" as "&amp;". Declared entities are not expanded',
  ],
  ['<!DOCTYPE l [<!ENTITY a SYSTEM "a.txt">]>\n<level>&a;</level>', '2:8 error: Not valid XML: write "&" as'],
  ['<level><!-- & -->\n<row>a & b</row>\n</level>', '2:8 error: Not valid XML: write "&" as "&amp;"'],
  ['<level>\n<row>&#1;</row></level>', '2:6 error: Not valid XML: malformed character entity'],
  ['<level name="a>\n<grid/></level>', '2:1 error: Not valid XML: a value lacks its closing quote'],
  ['<level>\n<!-- a & b\n</level>', '2:1 error: The file is cut short, or this "<!--" is never closed'],
  ['\n <?xml version="1.0"?><level\nname=a/>', '3:6 error: Not valid XML: unquoted attribute value'],
  ['<level/>\n<!-- a -->\n b\n<c/>', '3:2 error: Not valid XML: there is text outside the root element'],
  ['<level>\n<path>', '2:7 error: The file is cut short: it ends inside the element "path"'],
  [xmlLevel('', '\ngold="1,250"'), '2:1 error: gold is ambiguous: write "1,250" as 1250 or as 1.250'],
  [xmlLevel('\n<property name="a" type="number" value="b"/>'), '2:1 error: The property "a" must be a number'],
  [xmlLevel('\n<background image="art.png"/>'), '2:13 error: background.image must be a data: URL'],
  [jsonLevel('\n"gold": 1e999'), '2:1 error: gold is too large a number'],
  [jsonLevel('\n"seed": 1.5'), '2:1 error: seed must be a whole number'],
  [jsonLevel('"properties": {\n"a": []}'), '2:1 error: The property "a" must be text, a number or a boolean'],
  [
    jsonLevel('\n"tickRat": 1'),
    '2:1 warning: Unknown field "tickRat" is left out. The nearest known name is "tickRate"',
  ],
  [xmlLevel('\n<enemi/>'), '2:1 warning: Unknown field "enemi" is left out. The nearest known name is "enemy"'],
  [jsonLevel('"gold": 1,\n"Gold": 2'), '2:1 warning: "gold" is given more than once'],
  [jsonLevel('\n"lives": null'), '2:1 warning: lives is empty, so it takes its default, 20'],
  [xmlLevel('\n<path>0,0</path>'), '2:1 warning: The text "0,0" in paths[0] is left out'],
  [jsonLevel('"properties": {"a":\n9007199254740993}'), '2:1 warning: The number "9007199254740993" is read as'],
])('message %#', (file, message) => {
  expect(messagesOf(file)).toEqual([expect.stringContaining(message)]);
});

const inVersion2 = (body: string) => xmlLevel(body).replace('version="1"', 'version="2"');

// prettier-ignore
test.each([
  ['<plan><steps><step do="call"/>\n<Call at="3"/></steps></plan>', 'plans[0].steps can hold only <step> elements, not the element "Call". Write <step do="call"/>.'],
  ['<enemy speed="1"><children\nenemy="imp"/></enemy>', 'enemies[0].children can hold only <child> elements, not the attribute "enemy". Write <child enemy="…"/>.'],
  ['<enemy speed="1">\n<children>imp</children></enemy>', 'enemies[0].children can hold only <child> elements, not text. Write <child enemy="…"/>.'],
  ['<paths>\n<road/></paths>', 'paths can hold only <path> elements, not the element "road".'],
])('names the element that a list in XML needs: %s', (body, text) => {
  expect(messagesOf(inVersion2(body))).toEqual([`2:1 error: ${text}`]);
});

test('shows the form of a list that JSON has as an object', () => {
  expect(messagesOf(jsonLevel('\n"towers": {"bow": 1}'))).toEqual([
    '2:1 error: towers must be a list, not an object. Write it as [{ "type": …, "x": …, "y": … }].',
  ]);
});

test.each([
  ['<plan><step do="call" time="3"/></plan>', undefined],
  ['<marker x="0" y="0" type="slot"/>', undefined],
  ['<marker x="0" y="0" z="0"/>', undefined],
  ['<marker x="0" y="0" knid="slot"/>', 'kind'],
  ['<enemy speed="1" armor="2"/>', 'armour'],
  ['<enemy speed="1" maxHealth="2"/>', 'health'],
  ['<enemy speed="1" resistence="2"/>', 'resistance'],
])('offers a known name only if one is near: %s', (body, name) => {
  const [message] = messagesOf(inVersion2(body));
  expect(message.split('is left out.')[1]).toBe(name ? ` The nearest known name is "${name}".` : '');
});

test('locates a value, or the object around one that is left out', () => {
  const waypoint = ['paths', 0, 'waypoints', 1];
  const { locate } = readLevel(example('winding-road.xml'));
  expect(locate([...waypoint, 'y'])).toEqual({ line: 18, column: 29 });
  expect(locate([...waypoint, 'wait'])).toEqual({ line: 18, column: 5 });
  expect(readLevel(example('first-path.json')).locate([...waypoint, 'x'])).toEqual({ line: 12, column: 23 });
  expect(readLevel('{').locate(waypoint)).toBeUndefined();
});

describe('limits', { timeout: 60_000 }, () => {
  const waypoints = (count: number) => jsonLevel(`"paths": [{"waypoints": [${'{"x":0,"y":0},'.repeat(count)}]}]`);

  test.each<[string, () => Uint8Array | string]>([
    ['32 MB', () => new Uint8Array(LIMITS.fileBytes + 1)],
    ['32 MB', () => 'é'.repeat(LIMITS.fileBytes / 2 + 1)],
    ['64 levels', () => '['.repeat(100_000)],
    ['64 levels', () => '<a>'.repeat(100_000)],
    ['1024 cells', () => jsonLevel('"name": ""').replace('8', '1025')],
    ['100,000 waypoints', () => waypoints(LIMITS.waypoints + 1)],
    ['1,000,000 enemies', () => xmlLevel('<wave><group count="1000000"/><group/></wave>')],
    ['5,000,000 tabs', () => xmlLevel('', `name="${'\t'.repeat(6_000_000)}"`)],
    ['1,000,000 objects', () => jsonLevel(`"waves": [${'{},'.repeat(LIMITS.items)}]`)],
  ])('names the limit of %s', (limit, file) => {
    expect(messagesOf(file())).toEqual([expect.stringContaining(`limit of ${limit}`)]);
  });

  test('reads a level that is just within them', () => {
    expect(readClean(waypoints(LIMITS.waypoints)).paths[0].waypoints.at(-1)?.id).toBe('p100000');
  });

  test('cuts a flood of messages short, and says so', () => {
    const errors = messagesOf(xmlLevel('<tower/>'.repeat(5000)));
    expect(errors).toHaveLength(MOST_MESSAGES + 1);
    expect(errors.join()).toContain('Reading stopped here, after 1,000 errors');
    expect(messagesOf(xmlLevel('<what/>'.repeat(5000))).at(-1)).toContain('Further warnings, not listed: 4,000');
  });
});
