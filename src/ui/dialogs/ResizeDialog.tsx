import { Circle } from 'lucide';
import { useState, type ReactElement } from 'react';
import { resizeMap } from '../../editor/view.ts';
import { resizeLosses } from '../../level/edits/resize.ts';
import { KINDS, MAP_KINDS } from '../../level/kinds/index.ts';
import { GRID_SIDE } from '../inspector/options.ts';
import { counted } from '../../level/wording.ts';
import { useEditor, useLevel } from '../editorContext.ts';
import { RadioField } from '../fields/choices.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { MessageList } from './MessageList.tsx';

const PLACES = ['Top left', 'Top', 'Top right', 'Left', 'Middle', 'Right', 'Bottom left', 'Bottom', 'Bottom right'];
const ANCHORS = PLACES.map((label, value) => ({ value, label, picture: <Icon icon={Circle} size={9} /> }));

export function ResizeDialog(asked: { width: number; height: number }): ReactElement {
  const editor = useEditor();
  const level = useLevel();
  const [width, setWidth] = useState(asked.width);
  const [height, setHeight] = useState(asked.height);
  const [anchor, setAnchor] = useState(0);
  const resize = { width, height, anchor: { x: (anchor % 3) / 2, y: Math.floor(anchor / 3) / 2 } };
  const { tiles, ...stranded } = resizeLosses(level, resize);
  const warnings = [
    tiles > 0 && `${counted(tiles, 'painted tile')} will be cut off.`,
    ...MAP_KINDS.map(
      (kind) => stranded[kind] > 0 && `${counted(stranded[kind], ...KINDS[kind].nouns)} will be kept, but off the map.`,
    ),
  ].filter((text) => text !== false);
  const apply = (): void => {
    resizeMap(editor, resize);
    editor.showDialog(null);
  };
  return (
    <Modal
      title="Resize the map"
      description="All that is on the map moves together, and keeps to the anchor."
      onSubmit={apply}
      footer={<Button look="primary" label={tiles > 0 ? 'Crop and resize' : 'Resize'} type="submit" />}
    >
      <NumberField label="Width" value={width} onChange={setWidth} {...GRID_SIDE} eager />
      <NumberField label="Height" value={height} onChange={setHeight} {...GRID_SIDE} eager />
      <div className="anchors">
        <RadioField label="Anchor" look="pictures" value={anchor} onChange={setAnchor} options={ANCHORS} />
      </div>
      <MessageList messages={warnings.map((text) => ({ severity: 'warning', text }))} />
    </Modal>
  );
}
