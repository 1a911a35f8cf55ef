import { createRequire } from 'node:module';
import { FollowPathBehavior, Vector3, Vehicle } from 'yuka';

// Phaser's entry point needs a browser, and its package exports nothing else, so the class is loaded by its file.
const require = createRequire(import.meta.url);
const PhaserPath = require('../../../node_modules/phaser/src/curves/path/Path.js');

export const TICK = 1 / 60;

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ waypoints: Point[], speed: number, distances: number[] }} Crowd How far along each enemy starts.
 * @typedef {{ tick: () => void, positionOf: (index: number) => Point }} Mover
 */

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
  plus(other) {
    return new Vector(this.x + other.x, this.y + other.y);
  }
  minus(other) {
    return new Vector(this.x - other.x, this.y - other.y);
  }
  times(factor) {
    return new Vector(this.x * factor, this.y * factor);
  }
  length() {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
}

/** The enemy of the tutorials: it steps towards its next waypoint, and spends what is left on the one after. */
export class ClassicEnemy {
  /** @param {Vector[]} waypoints */
  constructor(waypoints) {
    this.waypoints = waypoints;
    this.position = waypoints[0];
    this.next = 1;
  }

  /** @param {number} step Cells. */
  walk(step) {
    while (this.next < this.waypoints.length) {
      const target = this.waypoints[this.next];
      const offset = target.minus(this.position);
      const distance = offset.length();
      if (distance > step) {
        this.position = this.position.plus(offset.times(step / distance));
        return;
      }
      this.position = target;
      this.next++;
      step -= distance;
    }
  }
}

/** @param {Point[]} points */
export function vectorsOf(points) {
  return points.map(({ x, y }) => new Vector(x, y));
}

/** @param {Crowd} crowd */
function placeEnemies({ waypoints, distances }) {
  const vectors = vectorsOf(waypoints);
  return distances.map((distance) => {
    const enemy = new ClassicEnemy(vectors);
    enemy.walk(distance);
    return enemy;
  });
}

/** @type {(crowd: Crowd) => Mover} */
export function classicLoop(crowd) {
  const enemies = placeEnemies(crowd);
  const step = crowd.speed * TICK;
  return {
    tick() {
      for (let i = 0; i < enemies.length; i++) enemies[i].walk(step);
    },
    positionOf: (index) => enemies[index].position,
  };
}

/**
 * One shared path, and a vector for each enemy that `getPoint` writes into.
 * @type {(crowd: Crowd) => Mover}
 */
export function phaserPath({ waypoints: [first, ...rest], speed, distances }) {
  const path = new PhaserPath(first.x, first.y);
  for (const { x, y } of rest) path.lineTo(x, y);
  const length = path.getLength();
  const followers = distances.map((distance) => ({ t: distance / length, point: path.getStartPoint() }));
  const step = (speed * TICK) / length;
  return {
    tick() {
      for (let i = 0; i < followers.length; i++) path.getPoint((followers[i].t += step), followers[i].point);
    },
    positionOf: (index) => followers[index].point,
  };
}

/**
 * Vehicles that follow a path, with no entity manager and no turning to pay for. They are light and strong enough to
 * change course in one tick, so they keep to the road.
 * @type {(crowd: Crowd) => Mover}
 */
export function yukaVehicles(crowd) {
  const waypoints = crowd.waypoints.map(({ x, y }) => new Vector3(x, y, 0));
  const vehicles = placeEnemies(crowd).map(({ position, next }) => {
    const vehicle = new Vehicle();
    Object.assign(vehicle, { maxSpeed: crowd.speed, maxForce: 1e6, mass: TICK, updateOrientation: false });
    vehicle.position.set(position.x, position.y, 0);
    const follow = new FollowPathBehavior();
    follow.nextWaypointDistance = crowd.speed * TICK;
    // A path holds its follower's progress, so each needs its own. They can share the list.
    Object.assign(follow.path, { _waypoints: waypoints, _index: next });
    vehicle.steering.add(follow);
    return vehicle;
  });
  return {
    tick() {
      for (let i = 0; i < vehicles.length; i++) vehicles[i].update(TICK);
    },
    positionOf: (index) => vehicles[index].position,
  };
}

/**
 * Writes the five arrays of a frame, of the same types, and works nothing out.
 * @param {number} count
 * @returns {(time: number) => void}
 */
export function floor(count) {
  const [x, y, heading, index] = Array.from({ length: 4 }, () => new Float64Array(count));
  const frame = { x, y, heading, index, group: new Uint32Array(count) };
  return (time) => writeFrame(frame, count, time);
}

function writeFrame({ x, y, heading, index, group }, count, time) {
  for (let i = 0; i < count; i++) {
    x[i] = time;
    y[i] = time;
    heading[i] = time;
    index[i] = i;
  }
  group.fill(0, 0, count);
}
