import { expect, test } from 'vitest';
import { walkedLines } from '../geometry/testing/levels.ts';
import { importLevel } from '../index.ts';
import { said, strayOf, taken, walked } from '../scene/testing/found.ts';

const svg = (body: string, root = 'width="400" height="300"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${root}>${body}</svg>`;
const road = (more = '') => `<polyline id="road" fill="none" points="0,0 100,0 100,50" ${more}/>`;
const BEND = 'd="M0 20H300V200"';

test.each([
  [svg(`<g transform="translate(10) scale(2,1)">${road('transform="rotate(90 100 0)"')}</g>`), '210,-100 210,0 110,0'],
  [svg(road('transform="matrix(1 0 0 -1 0 60),skewX(45)"')), '0,60 100,60 150,10'],
  [svg(road('style="transform: scale(2); transform-origin: center top"')), '-200,0 0,0 0,100'],
  [svg(road(), 'width="4in" height="2in" viewBox="-10 0 192 96"'), '20,0 220,0 220,100'],
  [svg(road(), 'width="400" height="400" viewBox="0 0 200 100"'), '0,100 200,100 200,200'],
  [svg(road(), 'width="400" height="400" viewBox="0 0 200 100" preserveAspectRatio="none"'), '0,0 200,0 200,200'],
  [svg(road(), 'width="100%" height="100%" viewBox="0 -5 200 100"'), '0,5 100,5 100,55'],
  [svg(`<svg x="10" y="20" width="50%" height="100" viewBox="0 0 100 50">${road()}</svg>`), '10,20 210,20 210,120'],
  [svg(`<defs>${road()}</defs><use href="#road" x="5" transform="scale(2)"/>`), '10,0 210,0 210,100'],
])('drawing %# is placed in the pixels of its page', (drawing, points) => {
  expect(taken(drawing)).toEqual({ road: points });
});

test('subpaths are paths, Z is a loop, and a move to the same place is no break', () => {
  expect(taken(svg('<path id="road" fill="none" d="M0 005h100M100 5v50m10 0 90 0v90l-90-90z"/>'))).toEqual({
    road: '0,5 100,5 100,55',
    'road 2': '110,55 200,55 200,145 loop',
  });
});

const routesOf = (d: string) =>
  walkedLines(importLevel(svg(`<path id="road" fill="none" d="${d}"/>`), { tileSize: 10, origin: 'top-left' }).level);
const written = (line: { x: number; y: number }[]) => line.map(({ x, y }) => `${x},${y}`).join(' ');

test.each([
  ['M0 0H100M100 0V90M100 0H200V50', ['0,0 10,0 10,9', '0,0 10,0 20,0 20,5']],
  ['M0 0H100H200M0 90H100V0', ['0,0 10,0 20,0', '0,9 10,9 10,0 20,0']],
  ['M0 0H50V90H100V0H200M50 0H100', ['0,0 5,0 5,9 10,9 10,0 20,0', '0,0 5,0 10,0 20,0']],
])('the subpaths of %s fork and merge at corners', (d, routes) => {
  expect(routesOf(d).map(written)).toEqual(routes);
});

test('a curved branch and its road each keep their own shape', () => {
  const [road, branch] = routesOf('M0 0H100H200M100 0C100 80 100 80 180 80');
  expect(written(road)).toBe('0,0 10,0 20,0');
  expect(
    strayOf(
      [
        { x: 0, y: 0 },
        { x: 10, y: 0 },
        { x: 11, y: 7 },
      ],
      [branch],
    ),
  ).toBeLessThan(0.01);
});

test('lines that are joined end to end are one path, in whatever order they were drawn', () => {
  const lines = ['x1="200" x2="200" y2="90"', 'x2="200"', 'x1="200" y1="90" x2="300" y2="90"'].map(
    (ends) => `<line ${ends} stroke="red"/>`,
  );
  expect(taken(svg(`<g id="Paths">${lines.join('')}</g>`))).toEqual({ Paths: '0,0 200,0 200,90 300,90' });
  expect(importLevel(svg(lines.join('')), { pick: ['Path'] }).level.paths[0].waypoints).toHaveLength(4);
});

test('a line that is picked ends the advice to pick one', () => {
  const drawing = svg('<line id="edge" x2="200" stroke="red"/>');
  expect(said(drawing)).toContain('Pick a possible path');
  expect(said(drawing, { pick: ['edge'] })).toBe('warning: Guessed a tile size of 32 pixels.');
});

test('arcs and quadratics stay within 0.01 cell, however wide', () => {
  const cells = (d: string) => walked(importLevel(`<path d="${d}"/>`, { tileSize: 8, origin: 'top-left' }).level);
  const steps = Array.from({ length: 41 }, (_, i) => i / 40);
  const circle = steps.map((t) => ({ x: 100 - 100 * Math.cos(Math.PI * t), y: 100 - 100 * Math.sin(Math.PI * t) }));
  expect(strayOf(circle, cells('M0 800a1 1 0 011600 0'))).toBeLessThan(0.01);
  const wave = steps.flatMap((t) => [1, -1].map((side, i) => ({ x: 20 * (t + i), y: 10 - side * 20 * t * (1 - t) })));
  expect(strayOf(wave, cells('M0 80Q80 0 160 80t160 0'))).toBeLessThan(0.01);
});

test('the widest long stroke is the guess, by attribute, style or class', () => {
  const drawing = svg(`<style>.a, .b { fill: none; stroke: tan } path.b { stroke-width: 30 }</style>
    <path id="path1" class="a" d="M0 0L400 300L0 300"/><path id="path2" class="b" ${BEND}/>
    <path d="M0 0H400V99" style="fill:blue"/><line x2="400" stroke="red" stroke-width="40"/>
    <path id="river" class="b" d="M0 90H400V0"/><path class="b" d="M0 0h9v9"/>
    <g display="none"><path class="b" d="M0 70H400V0"/></g><clipPath><path class="b" d="M0 60H400V0"/></clipPath>`);
  expect(taken(drawing)).toEqual({ path2: '0,20 300,20 300,200' });
  expect(said(drawing)).toMatch(/Left out 1 shape that the drawing hides[^]*"path2" is a guess/);
});

test("an Inkscape layer's label names its lines", () => {
  const layer = `<g inkscape:label="Enemy path" id="layer1"><path id="path12" style="fill:none;stroke:red" ${BEND}/></g>`;
  expect(taken(svg(`${layer}<path fill="none" stroke="red" stroke-width="9" d="M0 0H400V9"/>`))).toEqual({
    'Enemy path': '0,20 300,20 300,200',
  });
});

test("Illustrator's entities and escaped ids are read", () => {
  const head = `<?xml version="1.0"?>\n<!-- Generator: <Illustrator> -->\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
    <!ENTITY ns_ai "ai"><!ENTITY st0 "fill:none;stroke:#000"> ]>`;
  const body = `<switch><foreignObject/><g i:extraneous="self"><path id="north_x5F_road" style="&st0;" ${BEND}/></g></switch>`;
  expect(Object.keys(taken(head + svg(body, 'xmlns:i="&ns_ai;"')))).toEqual(['north_road']);
});

test('shapes named as build spots are slots', () => {
  const spots = '<g id="build-spots"><circle cx="48" cy="80" r="9"/><rect x="64" width="32" height="32"/></g>';
  expect(importLevel(svg(road() + spots), { markers: true }).level.markers).toMatchObject([
    { kind: 'slot', x: 1, y: 2 },
    { kind: 'slot', x: 2, y: 0, width: 1, height: 1 },
  ]);
});

test.each([
  [svg('<path fill="none" stroke="red" d="M2 2h20v20"/>', 'viewBox="0 0 24 24"'), 'This looks like an icon'],
  [svg('<path id="road" fill="tan" d="M0 0H400V40H0z"/>'), 'Nothing in the file is a likely path'],
  [svg('<rect width="9" height="9"/>'), 'error: This drawing shows no path'],
  [svg('<path id="road" d="M0 0L9"/>'), 'Left out "road": its path data is not valid'],
  [svg(road('transform="spin(3)"')), 'error: The transform "spin(3)" cannot be read'],
  [svg('<g id="a"><use href="#a"/></g>'), 'uses itself'],
])('drawing %# gives no path, and says why', (drawing, cause) => {
  expect(importLevel(drawing).level?.paths ?? []).toEqual([]);
  expect(said(drawing)).toContain(cause);
});
