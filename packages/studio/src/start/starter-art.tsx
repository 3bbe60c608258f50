import type { VNode } from 'preact';

const art = (drawing: VNode): VNode => (
  <svg class="start-art" viewBox="0 0 300 110" aria-hidden="true">
    {drawing}
  </svg>
);

const SCENES = [
  [30, 41],
  [122, 19],
  [122, 63],
  [214, 19],
] as const;
const BARS = [34, 58, 22];
const FLOOR = ['############', '#...#....#.#', '#.#...##...#', '############'];

/** By the id of each starter that Start offers, a sketch of the view that it is mostly made in. */
export const STARTER_ART: Record<string, VNode> = {
  story: art(
    <>
      <path
        class="line"
        d="M86 55c20 0 16-22 36-22M86 55c20 0 16 22 36 22M178 33h36M178 77h36M178 33c20 0 16 44 36 44"
      />
      {SCENES.map(([x, y]) => (
        <>
          <rect class="paper" x={x} y={y} width="56" height="28" rx="5" />
          <path class="line faint" d={`M${x + 10} ${y + 10}h36m-36 8h22`} />
        </>
      ))}
      <rect class="ink" x="214" y="63" width="56" height="28" rx="14" />
    </>,
  ),
  numbers: art(
    <>
      <rect class="paper" x="50" y="15" width="200" height="80" rx="5" />
      <path class="line" d="M50 35h200M120 15v80M166 15v80" />
      {BARS.map((width, row) => (
        <>
          <path class="line faint" d={`M60 ${47 + row * 18}h${46 - row * 9}M138 ${47 + row * 18}h18`} />
          <rect class="ink" x="176" y={43 + row * 18} width={width} height="8" rx="2" />
        </>
      ))}
    </>,
  ),
  map: art(
    <>
      {FLOOR.flatMap((row, y) =>
        [...row].map((cell, x) => (
          <rect
            class={cell === '#' ? 'ink faint' : 'ground'}
            x={31 + x * 20}
            y={16 + y * 20}
            width="18"
            height="18"
            rx="3"
          />
        )),
      )}
      <path class="line" stroke-dasharray="1 6" d="M60 45h40v20h40V45h60v20h40V54" />
      <circle class="ink" cx="60" cy="45" r="6" />
      <path class="prize" d="M240 38l7 7-7 7-7-7z" />
    </>,
  ),
};
