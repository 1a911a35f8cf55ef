export interface Theme {
  ground: string;
  accent: string;
  warning: string;
  danger: string;
  good: string;
  /** Outlines and the backs of labels: dark in both themes, since it sits on the map. */
  ink: string;
  paper: string;
  font: string;
}

/** The page's CSS variables, as they are now. */
export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(name).trim();
  return {
    ground: read('--map-ground'),
    accent: read('--map-accent'),
    warning: read('--map-warning'),
    danger: read('--map-danger'),
    good: read('--map-good'),
    ink: read('--map-ink'),
    paper: read('--map-paper'),
    font: read('--font'),
  };
}
