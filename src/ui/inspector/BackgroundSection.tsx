import type { ReactElement } from 'react';
import { useLevel } from '../editorContext.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { Folded, Note } from '../primitives/Section.tsx';
import { Later } from '../shell/Later.tsx';

export function BackgroundSection(): ReactElement {
  const { background } = useLevel();
  return (
    <Folded title="Background" open={background !== undefined}>
      {background ? (
        <Later>{(parts) => <parts.BackgroundFields background={background} />}</Later>
      ) : (
        <>
          <Note>Draw over your game's art. The image is saved inside the level.</Note>
          <CommandButton command="background" look="plain" label="Choose an image…" />
        </>
      )}
    </Folded>
  );
}
