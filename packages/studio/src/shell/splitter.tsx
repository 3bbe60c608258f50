import type { TargetedPointerEvent, VNode } from 'preact';

const [LEAST, MOST, STEP] = [20, 60, 2];

/** The edge of the game's pane, which is dragged or moved with the arrows. `share` is in hundredths of the window. */
export function Splitter({ share, onChange }: { share: number; onChange(share: number): void }): VNode {
  const set = (wanted: number): void => onChange(Math.min(MOST, Math.max(LEAST, wanted)));
  const drag = ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>): void => {
    if (currentTarget.hasPointerCapture(pointerId)) set(100 - (100 * clientX) / innerWidth);
  };
  return (
    <div
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label="Width of the game"
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={Math.round(share)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={({ key }) => set(share + (key === 'ArrowLeft' ? STEP : key === 'ArrowRight' ? -STEP : 0))}
    />
  );
}
