import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useStudio } from '../hooks';

export function GamePane(): VNode {
  const { game } = useStudio();
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => game.attach(frame.current!), [game]);
  return (
    <aside class="game-pane" aria-label="Live game" hidden={!game.isShown}>
      <iframe
        ref={frame}
        title="Game"
        sandbox="allow-scripts allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox"
      />
    </aside>
  );
}
