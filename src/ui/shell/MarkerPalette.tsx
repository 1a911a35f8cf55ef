import { Plus } from 'lucide';
import { useState, type ReactElement } from 'react';
import { kindsOnOffer, markerLook } from '../../level/markerLooks.ts';
import { useEditor, useEditorState, useSettledLevel } from '../editorContext.ts';
import { NewKindField } from '../fields/NewKindField.tsx';
import { Button } from '../primitives/Button.tsx';
import { MarkerIcon } from '../primitives/MarkerIcon.tsx';

const MOST_OWN_KINDS = 24;

export function MarkerPalette(): ReactElement {
  const editor = useEditor();
  const level = useSettledLevel();
  const chosen = useEditorState((state) => state.markerKind);
  const [isTyping, setTyping] = useState(false);
  const choose = (markerKind: string): void => editor.set({ markerKind });
  return (
    <div className="island palette" role="group" aria-label="Marker to place">
      {kindsOnOffer(level, chosen, MOST_OWN_KINDS).map((kind) => {
        const { label } = markerLook(kind);
        return (
          <Button key={kind} look="quiet" label={label} aria-pressed={kind === chosen} onClick={() => choose(kind)}>
            <MarkerIcon kind={kind} />
            <span className="clip-text">{label}</span>
          </Button>
        );
      })}
      {isTyping ? (
        <NewKindField bare onKind={choose} onDone={() => setTyping(false)} />
      ) : (
        <Button look="icon" icon={Plus} label="Type a kind of your own" onClick={() => setTyping(true)} />
      )}
    </div>
  );
}
