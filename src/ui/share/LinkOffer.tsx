import { Link } from 'lucide';
import { useCallback, useState, type ReactElement } from 'react';
import { formatCount } from '../../formats/message.ts';
import { linkTo, type Purpose } from '../../formats/share/link.ts';
import { RadioField, SwitchField } from '../fields/choices.tsx';
import { CopyButton } from '../primitives/CopyButton.tsx';
import { Progress, Stopped } from '../primitives/Progress.tsx';
import { useCalculation } from '../primitives/useCalculation.ts';
import { useSession } from '../session/context.ts';
import { linkCautions } from './linkCautions.ts';
import { Offer } from './Offer.tsx';
import { usePlansChoice } from './usePlansChoice.tsx';

const PURPOSES = [
  { value: 'level', label: 'As a copy to edit' },
  { value: 'play', label: 'In Playtest' },
] as const;

export function LinkOffer({ gameCautions }: { gameCautions: readonly string[] }): ReactElement {
  const session = useSession();
  const [purpose, setPurpose] = useState<Purpose>('level');
  const { level, plansSwitch } = usePlansChoice(purpose);
  const [wantsArt, setWantsArt] = useState(true);
  const { value, stale, calculation } = useCalculation(
    useCallback(
      (stop) => session.editor.background.run('Making the link', 'packLevel', [level], stop),
      [session, level],
    ),
  );
  const { whole, withoutArt } = value && !stale ? value : {};
  const packed = wantsArt ? (whole ?? withoutArt) : (withoutArt ?? whole);
  // A link opens in the plain editor, which a project's server serves too, and so adds nothing to the project.
  const site = session.project ? `${location.origin}/index.html` : location.href;
  const link = packed ? linkTo(site, purpose, packed) : '';
  return (
    <Offer
      icon={Link}
      title="A link"
      purpose="The level is in the link itself, in the part that no server sees."
      cautions={[...(purpose === 'play' ? gameCautions : []), ...(stale ? [] : linkCautions(link, !whole))]}
    >
      <div className="share-offer-row">
        <RadioField label="Opens" value={purpose} onChange={setPurpose} options={PURPOSES} />
        {plansSwitch}
        {value?.whole && value.withoutArt && <SwitchField label="With art" value={wantsArt} onChange={setWantsArt} />}
      </div>
      {(stale || link) && (
        <div className="share-offer-row">
          <span className="input spacer">
            <input
              aria-label="Link"
              aria-busy={stale}
              readOnly
              value={link}
              onFocus={({ target }) => target.select()}
            />
          </span>
          {link && <span className="note figures">{formatCount(link.length)} characters</span>}
          <CopyButton
            label={packed === whole ? 'Copy link' : 'Copy link without art'}
            look="primary"
            text={link}
            noun="link"
          />
        </div>
      )}
      <Progress />
      <Stopped calculation={calculation} what="Making the link" />
    </Offer>
  );
}
