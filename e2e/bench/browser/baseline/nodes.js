import { createElement, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Image, Layer, Stage } from 'react-konva';
import { createSimulation } from 'marchline/core';

// The usual way to animate with react-konva: a node for each enemy, moved by state. It has the page to itself.

const ZOOM = 35;
const SIDE = 26;
const sprite = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
const ctx = sprite.getContext('2d');
ctx.fillStyle = '#f2545b';
ctx.arc(SIDE / 2, SIDE / 2, 11, 0, 7);
ctx.fill();

function Crowd({ simulation, start }) {
  const [time, setTime] = useState(start);
  useEffect(() => {
    let request = requestAnimationFrame(function step() {
      setTime((now) => now + 1 / 60);
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  const { count, x, y, heading } = simulation.enemiesAt(time);
  const nodes = Array.from({ length: count }, (_, i) =>
    createElement(Image, {
      key: i,
      image: sprite,
      x: (x[i] + 1) * ZOOM,
      y: (y[i] + 1) * ZOOM,
      offsetX: SIDE / 2,
      offsetY: SIDE / 2,
      rotation: (heading[i] * 180) / Math.PI,
      perfectDrawEnabled: false,
    }),
  );
  return createElement(Stage, { width: 950, height: 570 }, createElement(Layer, { listening: false }, nodes));
}

const root = createRoot(document.body.appendChild(document.createElement('div')));
window.play = (level, start) =>
  root.render(level && createElement(Crowd, { key: Math.random(), simulation: createSimulation(level), start }));
