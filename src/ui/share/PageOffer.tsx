import { Download, FileCode2 } from 'lucide';
import { useCallback, type ReactElement } from 'react';
import { fileNameFor } from '../../formats/fileName.ts';
import { writePage } from '../../formats/share/page.ts';
import type { Level } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import { download } from '../../storage/files.ts';
import { Button } from '../primitives/Button.tsx';
import { Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { Offer } from './Offer.tsx';
import { usePlansChoice } from './usePlansChoice.tsx';

async function pageOf(level: Level): Promise<Blob> {
  const { default: player } = await import('virtual:player').catch(() => {
    throw new Error('The game could not be loaded. Check your connection and reload the page.');
  });
  return new Blob([writePage(level, player)]);
}

export function PageOffer({ gameCautions }: { gameCautions: readonly string[] }): ReactElement {
  const { level, plansSwitch } = usePlansChoice('play');
  const { value, stale, calculation } = useCalculation(useCallback(() => pageOf(level), [level]));
  const page = stale ? undefined : value;
  const fileName = fileNameFor(level.name, 'html');
  return (
    <Offer
      icon={FileCode2}
      title="An HTML file"
      purpose="It plays the level offline, with all its art, for someone who has no Marchline."
      cautions={gameCautions}
    >
      <div className="share-offer-row">
        <span className="muted clip-text spacer">
          {fileName}
          {page && ` · ${figure(page.size / 2 ** 20, 1)} MB`}
        </span>
        {plansSwitch}
        <Button
          label="Download HTML"
          icon={Download}
          disabled={!page}
          onClick={() => download(page!, fileName, 'text/html')}
        />
      </div>
      <Stopped calculation={calculation} what="Making the file" />
    </Offer>
  );
}
