import type { PlainValue } from '@turnwright/engine';
import type { NewGame } from '@turnwright/player';
import { follow, type Analyst } from '../analyst';
import { Observable } from '../observable';
import { pageData } from '../page-data';
import type { Project } from '../project/project';
import { keepPreference, preference } from '../shell/preferences';
import type { Location } from '../subject';
import type { FromFrame, GameState, ToFrame } from './protocol';

/** What the game needs of the studio. */
interface GameHost {
  project: Project;
  analyst: Analyst;
  identity: string;
  onSource(at: Location): void;
  onFailure(message: string): void;
}

/** The game beside the work, as views see and drive it: `studio.game`. */
export class LiveGame extends Observable {
  /** Undefined until the project has played once. */
  state: GameState | undefined;
  /** Whether its pane is open. Starting a game opens it. */
  isShown = true;
  /** The scene that its games begin at, if not the pack's own start. It outlasts a reload. */
  beginsAt: string | undefined;
  /** The values that those games begin with, such as the map that is being painted. */
  private beginsWith: NewGame['set'];
  private frame: Window | undefined;
  /** The pictures, sounds and fonts that the frame has, by path. */
  private sent = new Map<string, Uint8Array>();
  /** Called when the frame has dealt with the pack that it was last given. */
  private onTaken: (() => void) | undefined;
  /** A game that was asked for before the frame had the pack of the latest edit. */
  private wanted: NewGame | undefined;
  private isRefreshing = true;

  constructor(private readonly host: GameHost) {
    super();
    this.beginsAt = preference(`start of ${host.identity}`);
    this.wanted = { start: this.beginsAt };
  }

  /** Plays one game: at a `start` scene, with values `set`, or with the `seed` and `answers` of a recording. */
  start(game: NewGame = {}): void {
    if (this.isRefreshing || !this.state) this.wanted = game;
    else this.post({ is: 'start', game });
    this.show(true);
  }

  /** Has this game and later ones begin there. */
  startAt(scene: string | undefined, set?: NewGame['set']): void {
    this.beginAt(scene, set);
    this.start({ start: scene, set });
  }

  restart(): void {
    this.startAt(this.beginsAt, this.beginsWith);
  }

  /** Leaves the game for the title screen, or goes back to where it was left. */
  showTitle(isShown = true): void {
    if (this.state) this.post({ is: 'title', isShown, game: { start: this.beginsAt, set: this.beginsWith } });
  }

  setVariables(values: Record<string, PlainValue>): void {
    this.post({ is: 'set', values });
  }

  /** Opens what wrote the newest line. */
  showSource(): void {
    this.post({ is: 'source' });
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
      [this.frame, this.sent] = [element.contentWindow!, new Map()];
      stopFollowing?.();
      stopFollowing = follow(this.host.project, () => this.refresh());
    };
    addEventListener('message', onMessage);
    element.srcdoc = pageData.frame;
    return () => {
      removeEventListener('message', onMessage);
      stopFollowing?.();
    };
  }

  private beginAt(scene: string | undefined, set?: NewGame['set']): void {
    [this.beginsAt, this.beginsWith] = [scene, set];
    // Values may no longer fit after a reload, and the scene is not the same without them.
    keepPreference(`start of ${this.host.identity}`, set ? undefined : scene);
  }

  private post(message: ToFrame): void {
    this.frame?.postMessage(message, '*');
  }

  private receive(message: Exclude<FromFrame, { is: 'ready' }>): void {
    if (message.is === 'source') this.host.onSource(message.at);
    else if (message.is === 'key')
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...message.key, bubbles: true }));
    else if (message.is === 'failure') this.host.onFailure(message.message);
    else if (message.is === 'taken') this.onTaken?.();
    else if (message.is === 'startLost') this.beginAt(undefined);
    else this.state = message.state;
    this.announce();
  }

  /** It waits for the frame, so that quick typing does not leave that a queue of packs to link. */
  private async refresh(): Promise<void> {
    const { project, analyst } = this.host;
    const { revision } = project;
    this.isRefreshing = true;
    const playable = await analyst.ask('playable').catch(() => undefined);
    if (playable) {
      const named = new Map(
        playable.files.flatMap(({ path }) => (project.bytes(path) ? [[path, project.bytes(path)!]] : [])),
      );
      const contents = new Map([...named].filter(([path, bytes]) => this.sent.get(path) !== bytes));
      const pageStyle = playable.styles.map((name) => pageData.pageFiles[name]).join('');
      this.sent = named;
      this.post({ is: 'pack', playable, contents, pageStyle, revision });
    }
    if (revision === project.revision || (playable && !this.state)) {
      this.isRefreshing = revision !== project.revision;
      if (this.wanted && (playable || this.state)) this.post({ is: 'start', game: this.wanted });
      if (!this.isRefreshing && (playable || this.state)) this.wanted = undefined;
    }
    if (playable) await new Promise<void>((resolve) => (this.onTaken = resolve));
  }
}
