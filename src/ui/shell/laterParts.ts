// The parts of the screen that show only once something is selected or asked for.

export { OpenDialog } from '../dialogs/OpenDialog.tsx';
export { SelectionInspector } from '../inspector/SelectionInspector.tsx';
export { TileTypeInspector } from '../inspector/TileTypeInspector.tsx';
export { SaveCsvButton } from '../timeline/SaveCsvButton.tsx';
export { WaveTable } from '../timeline/WaveTable.tsx';
export { BackgroundFields } from '../inspector/BackgroundFields.tsx';
export { PropertyFields } from '../inspector/PropertyFields.tsx';
export { TilePalette } from './TilePalette.tsx';
export { TowerPalette } from './TowerPalette.tsx';
