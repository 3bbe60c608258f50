import type { PlainValue } from '@turnwright/engine';
import type { NewGame } from '@turnwright/player';
import { follow } from '../analyst';
import { Observable } from '../observable';
import { pageData } from '../page-data';
import type { Studio } from '../studio';
import type { FromFrame, GameState, ToFrame } from './protocol';

/** The game beside the work, as views see and drive it: `studio.game`. */
export class LiveGame extends Observable {
  /** Undefined until the project has played once. */
  state: GameState | undefined;
  /** Whether its pane is open. Starting a game opens it. */
  isShown = true;
  private frame: Window | undefined;
  /** Called when the frame has dealt with the pack that it was last given. */
  private onTaken: (() => void) | undefined;

  constructor(private readonly studio: Studio) {
    super();
  }

  /** Begins again: at a `start` scene, with values `set`, or with the `seed` and `answers` of a recording. */
  start(game: NewGame = {}): void {
    this.show(true);
    this.post({ is: 'start', game });
  }

  startAt(scene: string): void {
    this.start({ start: scene });
  }

  setVariables(values: Record<string, PlainValue>): void {
    this.post({ is: 'set', values });
  }

  show(isShown: boolean): void {
    this.isShown = isShown;
    this.announce();
  }

  /** Plays in this frame, following each edit. Gives the way to stop. */
  attach(element: HTMLIFrameElement): () => void {
    let stopFollowing: (() => void) | undefined;
    const onMessage = ({ source, data }: MessageEvent<FromFrame>): void => {
      if (source !== element.contentWindow) return;
      if (data.is !== 'ready') return this.receive(data);
      this.frame = element.contentWindow!;
      stopFollowing?.();
      stopFollowing = follow(this.studio.project, () => this.refresh());
    };
    addEventListener('message', onMessage);
    element.srcdoc = pageData.frame;
    return () => {
      removeEventListener('message', onMessage);
      stopFollowing?.();
    };
  }

  private post(message: ToFrame): void {
    this.frame?.postMessage(message, '*');
  }

  private receive(message: Exclude<FromFrame, { is: 'ready' }>): void {
    if (message.is === 'source') return void this.studio.goTo(message.at);
    if (message.is === 'state') this.state = message.state;
    else this.studio.say({ message: message.message, isError: true });
    this.onTaken?.();
    this.announce();
  }

  /** It waits for the frame, so that quick typing does not leave that a queue of packs to link. */
  private async refresh(): Promise<void> {
    const { revision } = this.studio.project;
    const playable = await this.studio.ask('playable').catch(() => undefined);
    if (!playable) return;
    const style = playable.styles.map((name) => pageData.pageFiles[name]).join('');
    this.post({ is: 'pack', playable, style, revision });
    await new Promise<void>((resolve) => (this.onTaken = resolve));
  }
}
