// The loops that games write by hand, tick by tick, sharing no code with the core.

interface Point {
  x: number;
  y: number;
  wait: number;
  speedFactor: number;
  teleport: boolean;
}

const HAIR = 1e-10;

/** The position at each tick until the enemy is gone. What a tick has left at a waypoint goes to the next leg. */
export function walkExact(points: Point[], speed: number, tickRate: number): { x: number; y: number }[] {
  const track = [];
  let { x, y, wait } = points[0];
  let next = 1;
  for (let time = 0; ; time = 1 / tickRate) {
    for (;;) {
      const waited = Math.min(wait, time);
      wait -= waited;
      time -= waited;
      if (wait > HAIR) break;
      if (next === points.length) return track;
      const [from, to] = [points[next - 1], points[next]];
      const needed = from.teleport ? 0 : Math.hypot(to.x - x, to.y - y) / (speed * from.speedFactor);
      if (needed > time + HAIR) {
        x += ((to.x - x) * time) / needed;
        y += ((to.y - y) * time) / needed;
        break;
      }
      time = Math.max(0, time - needed);
      ({ x, y, wait } = to);
      next++;
    }
    track.push({ x, y });
  }
}

/** The same for an enemy that jumps to a waypoint nearer than one step, and loses the rest. */
export function walkSnap(points: Point[], speed: number, tickRate: number): { x: number; y: number }[] {
  const track = [];
  for (const [i, from] of points.entries()) {
    let { x, y } = from;
    for (let wait = from.wait; wait > HAIR; wait -= 1 / tickRate) track.push({ x, y });
    const to = points[i + 1];
    if (!to) track.push({ x, y });
    if (!to || from.teleport) continue;
    const step = (speed * from.speedFactor) / tickRate;
    for (;;) {
      track.push({ x, y });
      const distance = Math.hypot(to.x - x, to.y - y);
      if (distance < step - HAIR) break;
      x += ((to.x - x) / distance) * step;
      y += ((to.y - y) / distance) * step;
    }
  }
  return track;
}
