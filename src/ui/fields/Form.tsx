import type { ReactElement, ReactNode } from 'react';

/** Fields and a submit button. While a field is refused, submitting only leads back to it. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactElement {
  return (
    <form
      className="form"
      onSubmit={(event) => {
        event.preventDefault();
        const refused = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
        if (refused) refused.focus();
        else onSubmit();
      }}
    >
      {children}
    </form>
  );
}
