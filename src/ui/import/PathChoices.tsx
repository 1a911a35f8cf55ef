import { ArrowLeftRight, ArrowUp, RefreshCw } from 'lucide';
import type { ReactElement } from 'react';
import type { Choices } from '../../formats/import/choices.ts';
import { counted } from '../../level/wording.ts';
import type { Findings } from '../../workers/importing.ts';
import { Button } from '../primitives/Button.tsx';
import { Checkbox } from '../primitives/Checkbox.tsx';
import { Note } from '../primitives/Section.tsx';

type Taken = Choices['paths'];

const MOST_LISTED = 200;

/** The road that is traced from the tiles, as one more row of the paths. */
export function TracedRoad({
  reversed,
  onChange,
}: {
  reversed: boolean;
  onChange: (reversed: boolean) => void;
}): ReactElement {
  return (
    <ul className="found-paths" aria-label="Paths traced">
      <li>
        <span className="clip-text spacer">
          The traced road
          <span className="note clip-text">along the road’s tiles{reversed && ', reversed'}</span>
        </span>
        <Button
          look="icon"
          icon={ArrowLeftRight}
          label="Reverse the traced road"
          aria-pressed={reversed}
          onClick={() => onChange(!reversed)}
        />
      </li>
    </ul>
  );
}

/** The paths that are taken, in their order, and then the rest. */
export function PathChoices({
  findings,
  taken,
  onChange,
}: {
  findings: Findings;
  taken: Taken;
  onChange: (taken: Taken) => void;
}): ReactElement {
  const placeOf = new Map(taken.map(({ index }, place) => [index, place]));
  const listed = [...placeOf.keys(), ...[...findings.paths.keys()].filter((index) => !placeOf.has(index))];
  const versionOf = (index: number): number => findings.paths[index]!.insteadOf ?? index;
  return (
    <>
      <ul className="found-paths" aria-label="Paths found">
        {listed.slice(0, MOST_LISTED).map((index) => {
          const { name, points, origin, closed } = findings.paths[index]!;
          const place = placeOf.get(index) ?? -1;
          const choice = taken[place];
          const flip = (key: 'reversed' | 'closed'): void =>
            onChange(taken.with(place, { ...choice!, [key]: !choice![key] }));
          const take = (): Taken => [
            ...taken.filter((other) => versionOf(other.index) !== versionOf(index)),
            { index, reversed: false, closed },
          ];
          return (
            <li key={index}>
              <Checkbox
                checked={choice !== undefined}
                onChange={() => onChange(choice ? taken.toSpliced(place, 1) : take())}
              >
                <span className="clip-text" title={`${name}: ${origin}`}>
                  {name}
                  <span className="note clip-text">
                    {counted(points, 'point')} · {origin.replace(/^points /, '')}
                  </span>
                </span>
              </Checkbox>
              {choice && (
                <>
                  {place > 0 && (
                    <Button
                      look="icon"
                      icon={ArrowUp}
                      label={`Move ${name} up`}
                      onClick={() => onChange(taken.toSpliced(place - 1, 2, choice, taken[place - 1]!))}
                    />
                  )}
                  <Button
                    look="icon"
                    icon={ArrowLeftRight}
                    label={`Reverse ${name}`}
                    aria-pressed={choice.reversed}
                    onClick={() => flip('reversed')}
                  />
                  <Button
                    look="icon"
                    icon={RefreshCw}
                    label={`Close ${name} into a loop`}
                    aria-pressed={choice.closed}
                    onClick={() => flip('closed')}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
      {listed.length > MOST_LISTED && <Note>{listed.length - MOST_LISTED} more are not listed.</Note>}
    </>
  );
}
