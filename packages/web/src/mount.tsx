import { render } from 'preact';
import { App } from './components/app';
import { onClick, onKey, onKeyFirst } from './keys';
import type { Player } from './player';

/** Draws a player's game in an element, and gives it the window's keys. Gives the way to take it away again. */
export function mount(root: HTMLElement, player: Player): () => void {
  const mounted = new AbortController();
  const { signal } = mounted;
  const draw = (): void => render(<App player={player} />, root);
  const unsubscribe = player.subscribe(draw);
  root.textContent = '';
  draw();
  addEventListener('click', (event) => onClick(event, player), { signal, capture: true });
  addEventListener('keydown', (event) => onKeyFirst(event, player), { signal, capture: true });
  addEventListener('keydown', (event) => onKey(event, player), { signal });
  addEventListener('beforeunload', (event) => player.isAtRisk && event.preventDefault(), { signal });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', draw, { signal });
  return () => {
    mounted.abort();
    unsubscribe();
    render(null, root);
  };
}
