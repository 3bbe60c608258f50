import type { VNode } from 'preact';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Strokes on a square of 24. Add what you need. */
const ICONS = {
  add: 'M12 5v14M5 12h14',
  arrow: 'M5 12h14M13 6l6 6-6 6',
  back: 'M19 12H5M11 6l-6 6 6 6',
  box: 'M4 6h16v12H4z',
  brush: 'M20 4l-9 9 1.5 1.5zM10 14c-5-1-3 5-6 6 5 1 9-2 6-6',
  chart: 'M4 4v16h16M8 16v-4M13 16V8M18 16v-6',
  check: 'M5 13l4.5 4.5L19 7',
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  deck: 'M4 8h12v13H4zM8 8V4h12v13h-4',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  edit: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  error: `${circle(12, 12, 9)}M12 7.5v5M12 16.3v.2`,
  fall: 'M12 5v14M6 13l6 6 6-6',
  file: 'M6 3h8l4 4v14H6zM14 3v4h4',
  fill: 'M10 4l8 8-7 7-7-7 7-7M4 12h14M20 16q-2.5 4 0 4t0-4',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  folder: 'M3 5h6l2 3h10v11H3z',
  forward: 'M5 12h14M13 6l6 6-6 6',
  game: 'M3 5h18v14H3zM14 5v14',
  image: `M3 5h18v14H3zM3 17l6-5 4 3 3-2 5 4${circle(16, 9, 0.6)}`,
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.6v.2`,
  keyboard: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8',
  left: 'M15 6l-6 6 6 6',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  more: `${circle(5.5, 12, 0.7)}${circle(12, 12, 0.7)}${circle(18.5, 12, 0.7)}`,
  minus: 'M5 12h14',
  palette: `M12 3a9 9 0 1 0 0 18c3 0 0-5 4-5 3 0 5-1 5-4a9 9 0 0 0-9-9${circle(8, 12, 0.5)}${circle(11, 8, 0.5)}${circle(16, 10, 0.5)}`,
  pause: 'M8 5v14M16 5v14',
  pick: 'M13 7l4 4M15 9l4-4M14 8l-9 9-1 3 3-1 9-9',
  play: 'M7 5l12 7-12 7z',
  pointer: 'M5 4l14 6-6 3-3 6z',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  rename: 'M4 18L9 6l5 12M6 14h6M19 4v16M17 4h4M17 20h4',
  resize: 'M4 20V9M4 20h11M4 20L20 4M14 4h6v6',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  right: 'M9 6l6 6-6 6',
  rise: 'M12 19V5M6 11l6-6 6 6',
  rules: 'M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5',
  scene: 'M4 5h16v11h-9l-4 4v-4H4z',
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L20 20`,
  share: 'M12 15V4M7 8l5-5 5 5M5 13v7h14v-7',
  sound: 'M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6',
  story: 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4',
  table: 'M3 5h18v14H3zM3 10h18M9 5v14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  unlink: 'M3 12h5M16 12h5M17 8l4 4-4 4M14 5l-4 14',
  up: 'M6 15l6-6 6 6',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  variable: 'M8 4Q2 12 8 20M16 4q6 8 0 16M10 9l4 6M14 9l-4 6',
  warning: 'M12 4l9.5 16h-19zM12 10v4M12 17v.2',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
