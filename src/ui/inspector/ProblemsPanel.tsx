import { ChevronRight, CircleAlert, CircleCheck, TriangleAlert, Wrench } from 'lucide';
import type { ReactElement } from 'react';
import { applyFix, goToProblem, shownProblems } from '../../editor/problems.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import { useFigure } from '../timeline/useFigures.ts';

export function ProblemsPanel(): ReactElement {
  const editor = useEditor();
  const problems = useFigure(shownProblems);
  // Having no path is how every level begins.
  if (problems.every(({ code }) => code === 'no-path')) {
    return (
      <section className="problems none" aria-label="Problems">
        {problems.length === 0 && <Icon icon={CircleCheck} size={15} />}
        {problems.length === 0 ? 'No problems' : 'Draw a path to begin'}
      </section>
    );
  }
  return (
    <section className="problems" aria-label="Problems">
      <details className="section" open>
        <summary className="section-head">
          <span aria-live="polite">Problems ({problems.length})</span>
          <Icon icon={ChevronRight} size={14} />
        </summary>
        <ul>
          {problems.map((problem, i) => (
            <li key={`${i} ${problem.text}`}>
              <button
                type="button"
                className={`problem ${problem.severity}`}
                onClick={() => goToProblem(editor, problem)}
              >
                <Icon icon={problem.severity === 'error' ? CircleAlert : TriangleAlert} size={15} />
                <span>
                  <span className="unseen">{problem.severity}: </span>
                  {problem.text}
                </span>
              </button>
              {problem.fix && (
                <Button icon={Wrench} label={problem.fix.label} onClick={() => applyFix(editor, problem.fix!)}>
                  <span className="clip-text">{problem.fix.label}</span>
                </Button>
              )}
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
