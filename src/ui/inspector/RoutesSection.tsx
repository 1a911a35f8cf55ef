import type { ReactElement } from 'react';
import { enemiesFor } from '../../level/flights.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import { LIMITS } from '../../level/limits.ts';
import { enemyLook } from '../../level/looks.ts';
import { routesOf, walkingTime } from '../../level/routes.ts';
import { counted, figure, nameOf } from '../../level/wording.ts';
import { useEditorState, useLevel } from '../editorContext.ts';
import { EnemyIcon } from '../primitives/itemIcons.tsx';
import { Folded, Note } from '../primitives/Section.tsx';

const FIRST_SHOWN = 6;
/** With more, their times would push the rest of the inspector out of sight. */
const FEW_ENEMIES = 3;

/** The routes over the selected paths, or all of them, with the time of each enemy that they are for. */
export function RoutesSection(): ReactElement | null {
  const level = useLevel();
  const selection = useEditorState((state) => state.selection);
  const paths = new Set(selectedPaths({ level, selection }).map((path) => level.paths.indexOf(path)));
  const { routes, tooMany } = routesOf(level);
  const over = routes.filter(
    ({ route }) =>
      route.length > 0 &&
      (paths.size === 0 || paths.has(route.start.path) || route.legs().some((leg) => paths.has(leg.to.path))),
  );
  if (over.length === 0) return null;
  const indexes = new Map(level.enemies.map((enemy, index) => [enemy, index]));
  return (
    <Folded title="Routes" detail={String(over.length)} open={level.enemies.length <= FEW_ENEMIES}>
      <ul className="routes figures" aria-label="Routes">
        {over.slice(0, FIRST_SHOWN).map(({ route, name, share }, i) => (
          <li key={i}>
            <span className="clip-text" title={name}>
              {name}
            </span>
            <span className="muted">
              {figure(share * 100, 1)}% · {counted(route.length, 'cell')}
              {route.loops && ', loops'}
            </span>
            <span className="times">
              {enemiesFor(level, level.paths[route.start.path]!.id).map((enemy) => (
                <span key={enemy.id} title={nameOf(enemy)}>
                  <EnemyIcon look={enemyLook(enemy, indexes.get(enemy)!)} size={12} />
                  <span className="unseen">{nameOf(enemy)} </span>
                  {figure(walkingTime(level, route, enemy.speed), 1)} s
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
      {over.length > FIRST_SHOWN && (
        <Note>
          {tooMany
            ? `There are more routes than the limit of ${LIMITS.routes}.`
            : `${over.length - FIRST_SHOWN} more. Select a branch to see its routes.`}
        </Note>
      )}
    </Folded>
  );
}
