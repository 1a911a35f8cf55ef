import { lazy, type ComponentType, type ReactElement } from 'react';

/** The connection was lost, or a newer release has taken the place of this one's files. */
function NotLoaded(): ReactElement {
  return <p className="section note">This could not be loaded. Check your connection and reload the page.</p>;
}

/** A component that is not part of the first screen. `failed` has its place if it cannot be loaded. */
export function lazyView<Props extends object = object>(
  load: () => Promise<ComponentType<Props>>,
  failed: ComponentType<Props> = NotLoaded,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch(() => failed) }));
}
