export function points(cells: ([number, number] | null)[], more = {}) {
  const __value = cells.map((cell) => cell && { cx: cell[0], cy: cell[1] });
  return { __identifier: 'route', __type: 'Array<Point>', __value, ...more };
}

export function entity(__identifier: string, __grid: number[], ...fieldInstances: object[]) {
  return { __identifier, __grid, fieldInstances };
}

const GRID = { __cWid: 4, __cHei: 3, __gridSize: 16 };

export function entities(entityInstances: object[], more = {}) {
  return { __identifier: 'Things', __type: 'Entities', ...GRID, entityInstances, ...more };
}

export function intGrid(rows: string[], more = {}) {
  const intGridCsv = Array.from(rows.join(''), Number);
  return { __identifier: 'Terrain', __type: 'IntGrid', ...GRID, layerDefUid: 1, intGridCsv, ...more };
}

export function level(identifier: string, layerInstances: object[] | null, more = {}) {
  return { identifier, pxWid: 64, pxHei: 48, layerInstances, ...more };
}

export function project(levels: object[], more = {}) {
  const intGridValues = [
    { value: 1, identifier: 'Road', color: '#AA8855' },
    { value: 2, identifier: 'Water', color: '#3366FF' },
  ];
  const fieldDefs = [
    { uid: 7, editorDisplayMode: 'PointPathLoop' },
    { uid: 8, editorDisplayMode: 'PointStar' },
  ];
  const defs = { layers: [{ uid: 1, intGridValues }], entities: [{ fieldDefs }] };
  return JSON.stringify({ __header__: { fileType: 'LDtk Project JSON' }, defs, levels, ...more }, undefined, 1);
}

export const MEADOW = level('Meadow', [
  entities([entity('Mob', [0, 1], points([[3, 1]])), entity('Mob', [0, 0], points([[3, 0]])), entity('Chest', [2, 2])]),
  intGrid(['1111', '1111', '0220']),
]);
export const CAVES = level('Caves', [entities([entity('Bat', [1, 0], points([[1, 2]]))])]);
export const TWO_LEVELS = project([MEADOW, CAVES]);
