import { languageOf, type Language, type Pack } from '@turnwright/engine/play-api';
import type { Words } from '@turnwright/engine/model/words/index';
import { GestureFilter, type Controller } from '@turnwright/player';
import { displayOf, type Display } from '../display';
import type { Host } from '../host';
import { Canvas, splitBottom } from './canvas';
import { HeldKeys, type TimedInput } from './held-keys';
import type { Key } from './input';
import { layoutHint } from './layouts';
import type { Skin } from './skin';
import { blank, paragraph } from './styled';
import { Terminal, type Streams } from './terminal';

export interface Page {
  /** A dialog has none: it is drawn over the page below it, in that page's skin. */
  readonly skin?: Skin;
  /** That of the game that it shows. */
  readonly controller?: Controller;
  draw(canvas: Canvas): void;
  key(key: Key): void;
  /** Called when it comes to the top again. */
  resume?(): void;
}

export interface Surroundings extends Streams {
  env: NodeJS.ProcessEnv;
  /** In milliseconds. */
  clock?: () => number;
}

const SMALLEST = { width: 24, height: 10 };
const WHEEL_LINES = 3;

/** The full screen: a stack of pages, of which the top one gets the keys. It ends when the stack is empty. */
export class App {
  readonly display: Display;
  /** The languages that the player reads, the best first. */
  wantedTags: readonly string[];
  /** Resolves when the player leaves, and rejects on a crash. The terminal is restored by then. */
  readonly closed: Promise<void>;
  private readonly terminal: Terminal;
  private readonly pages: Page[] = [];
  private readonly queue: TimedInput[] = [];
  private readonly heldKeys: HeldKeys;
  /** For the pages themselves: the key that opens one does not go on to pick from it. */
  private readonly gestures = new GestureFilter();
  private canvas: Canvas | undefined;
  private isBusy = false;
  private lastKey = '';
  private settle: { resolve(): void; reject(error: unknown): void } | undefined;

  constructor(
    readonly host: Host,
    { env, clock, ...streams }: Surroundings,
  ) {
    this.display = displayOf(env);
    this.wantedTags = host.languages;
    this.heldKeys = new HeldKeys(
      (inputs) => this.receive(inputs),
      () => !this.controller?.isWalking,
      clock,
    );
    this.closed = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    this.terminal = new Terminal(streams, {
      input: (inputs) => this.heldKeys.receive(inputs),
      resize: () => this.update(),
      crash: (error) => this.close({ error }),
    });
  }

  /** Those of the page on show. */
  get words(): Words {
    return this.pages.findLast(({ skin }) => skin)!.skin!.words;
  }

  languageFor(pack?: Pack): Language {
    return languageOf(pack, this.wantedTags);
  }

  open(page: Page): void {
    this.pages.push(page);
    this.gestures.noteAction();
  }

  /** Opens a page that is given the way to close itself. */
  show(make: (close: () => void) => Page): void {
    const page = make(() => this.dismiss(page));
    this.open(page);
  }

  /** Either may be missing. */
  replace(old: Page | undefined, page: Page | undefined): void {
    if (!page) return old && this.dismiss(old);
    if (old) this.pages.length = this.pages.indexOf(old);
    this.open(page);
  }

  /** Closes a page, and any that are open above it. */
  dismiss(page: Page): void {
    if (this.pages.includes(page)) this.pages.length = this.pages.indexOf(page);
    this.gestures.noteAction();
    const top = this.pages.at(-1);
    if (top) top.resume?.();
    else this.close();
  }

  /** Makes a change and draws the result. */
  update(change?: () => void): void {
    try {
      if (this.settle) change?.();
      if (this.settle) this.terminal.show(this.paint());
    } catch (error) {
      this.close({ error });
    }
  }

  /** Holds keys back until the work is done, so that those typed ahead reach the page that it opens. */
  wait(work: Promise<void>): void {
    this.isBusy = true;
    work.then(
      () => {
        this.isBusy = false;
        this.receive([]);
      },
      (error: unknown) => this.close({ error }),
    );
  }

  close(failure?: { error: unknown }): void {
    this.heldKeys.stop();
    this.terminal.close();
    if (failure) this.settle?.reject(failure.error);
    else this.settle?.resolve();
    this.settle = undefined;
  }

  private get controller(): Controller | undefined {
    return this.pages.findLast(({ skin }) => skin)?.controller;
  }

  private admits(input: TimedInput): boolean {
    const { name, time, isRepeat } = input;
    if ('x' in input && name !== 'click') return true;
    const gesture = 'x' in input ? { time, spot: input } : { time, key: name, isRepeat };
    return this.gestures.admits(gesture, false) && this.controller?.admits(gesture) !== false;
  }

  private receive(inputs: readonly TimedInput[]): void {
    if (this.isBusy && inputs.some(({ name }) => name === 'ctrl-c')) return this.close();
    for (const input of inputs) this.queue.push(input);
    this.update(() => {
      while (this.settle && !this.isBusy && this.queue.length > 0) this.handle(this.queue.shift()!);
    });
  }

  private handle(input: TimedInput): void {
    if (!this.admits(input)) return;
    this.lastKey = input.name;
    if ('x' in input) {
      const { name, x, y } = input;
      const region = (this.canvas ?? this.paint()).regionAt(x, y, name === 'click' ? 'click' : 'wheel');
      if (name === 'click') region?.click!(x - region.x, y - region.y);
      else region?.wheel!(name === 'wheel-up' ? -WHEEL_LINES : WHEEL_LINES);
    } else if (input.name === 'ctrl-c') {
      // Nothing tells a terminal that another program has deleted its autosave.
      this.controller?.recheck();
      this.close();
    } else if (input.name === 'ctrl-l') this.terminal.clear();
    else this.pages.at(-1)?.key(input);
    this.canvas = undefined;
  }

  /** In place of the line of keys, after a key that was most likely meant as another. */
  private drawLayoutHint(canvas: Canvas): void {
    const { skin, area } = canvas;
    const hint = layoutHint(this.lastKey, skin.words);
    if (!hint) return;
    const lines = paragraph(skin, hint, area.width - 2, skin.strong);
    canvas.lines(
      splitBottom(area, lines.length)[1],
      lines.map((line) => [blank(1, skin.text), ...line, blank(area.width, skin.text)]),
    );
  }

  private paint(): Canvas {
    const { width, height } = this.terminal.size;
    const [page, ...dialogs] = this.pages.slice(this.pages.findLastIndex(({ skin }) => skin));
    const canvas = new Canvas(width, height, page!.skin!);
    if (width < SMALLEST.width || height < SMALLEST.height) {
      canvas.lines(canvas.area, paragraph(canvas.skin, canvas.skin.words('windowTooSmall'), width));
    } else {
      page!.draw(canvas);
      for (const dialog of dialogs) {
        canvas.recede();
        dialog.draw(canvas);
      }
      if (!canvas.cursor) this.drawLayoutHint(canvas);
    }
    return (this.canvas = canvas);
  }
}
