import { themeOf, type Language, type Pack } from '@turnwright/engine/play-api';
import type { Page } from '../app';
import { centered, lineWidth, splitTop, type Canvas, type Line } from '../canvas';
import type { Key } from '../input';
import { Skin } from '../skin';
import type { ChoiceList } from '../widgets/choice-list';
import { drawKeyLine, type Hint } from '../widgets/chrome';
import { actionList, Reader, type Action } from './dialogs';
import { HELP_WIDTH, helpContent, MENU_KEYS } from './help';
import type { Lobby } from './lobby';

/** Lines above or below the list. Those of the lowest `worth` are the first to give way in a small window. */
export interface Block {
  lines: Line[];
  worth: number;
  isBelow?: boolean;
  /** It may be cut down to this many lines. */
  least?: number;
}

const WIDEST = 96;

/** A page of the menu: a list in the middle of the window, with whatever fits round it. */
export abstract class ListPage implements Page {
  private built: ChoiceList | undefined;
  private lastSkin: Skin | undefined;
  protected readonly boxWidth: number = WIDEST;
  protected readonly stopsAtNine: boolean = false;

  constructor(
    protected readonly lobby: Lobby,
    /** The game that the page is about, if it is about one. */
    protected readonly pack?: Pack,
  ) {}

  /** The list is built again for another language. */
  get skin(): Skin {
    const { words } = this.language;
    if (this.lastSkin?.words !== words)
      [this.lastSkin, this.built] = [
        new Skin(this.lobby.app.display, words, this.pack && themeOf(this.pack)),
        undefined,
      ];
    return this.lastSkin;
  }

  protected get language(): Language {
    return this.lobby.app.languageFor(this.pack);
  }

  protected abstract get title(): string;

  /** The last of them is the way out. */
  protected hints({ words }: Skin): Hint[] {
    return [
      ['?', words('keyHelp'), '?'],
      ['Esc', words('keyBack'), 'escape'],
    ];
  }

  /** Called again whenever the page comes back to the top, since saves and scores may have changed. */
  protected abstract actions(): Action[];
  protected abstract blocks(width: number): Block[];

  protected get list(): ChoiceList {
    return (this.built ??= Object.assign(actionList(this.actions()), { stopsAtNine: this.stopsAtNine }));
  }

  resume(): void {
    this.built = undefined;
  }

  key(key: Key): void {
    const { app } = this.lobby;
    const { words } = this.skin;
    const footer = words('savesAreIn', { folder: app.host.store.folder });
    if (this.list.key(key)) return;
    if (key.name === 'q' || key.name === 'escape') app.dismiss(this);
    if (key.name === '?' || key.name === 'f1')
      app.show((close) => new Reader(words('help'), helpContent([MENU_KEYS], footer), close, HELP_WIDTH));
  }

  draw(canvas: Canvas): void {
    const { skin, list } = this;
    const hints: Hint[] = [...list.hints(skin), ...this.hints(skin)];
    const area = drawKeyLine(canvas, canvas.area, hints, (key) => this.key(key));
    const width = Math.min(area.width, this.boxWidth);
    const all = this.blocks(Math.min(area.width, WIDEST) - 4);
    list.isSpaced = false;
    let room = area.height - list.height(skin, width - 4) - 2;
    const kept = new Set<Block>();
    for (const block of all.toSorted((a, b) => b.worth - a.worth)) {
      if (block.least) block.lines = block.lines.slice(0, Math.max(block.least, room - all.length));
      const { lines } = block;
      if (lines.length === 0 || lines.length > room || lines.some((line) => lineWidth(line) > area.width)) continue;
      kept.add(block);
      room -= lines.length;
    }
    const gap: Line[] = room >= kept.size ? [[]] : [];
    list.isSpaced = list.items.some(({ detail }) => detail) && room >= kept.size + list.items.length - 1;
    const shown = all.filter((block) => kept.has(block));
    const above = shown.flatMap(({ lines, isBelow }) => (isBelow ? [] : [...lines, ...gap]));
    const below = shown.flatMap(({ lines, isBelow }) => (isBelow ? [...gap, ...lines] : []));
    const height = list.height(skin, width - 4) + 2;
    const [top, rest] = splitTop(centered(area, area.width, above.length + height + below.length), above.length);
    const [middle, bottom] = splitTop(rest, height);
    canvas.centerLines(top, above);
    list.draw(canvas, centered(middle, width, height), this.title);
    canvas.centerLines(bottom, below);
  }
}
