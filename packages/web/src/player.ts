import type { Words } from '@turnwright/engine/model/words/index';
import { languageOf, languagesOf, themeOf, type Language, type Pack, type Theme } from '@turnwright/engine/play-api';
import {
  deleteSave,
  forget,
  parseStored,
  readStored,
  Session,
  travel,
  type Cell,
  type SavedGame,
  type Store,
} from '@turnwright/player';
import { download, textOfFile } from './files';
import { Palette } from './palette';
import type { PartComponents } from './parts/part';
import { browserStore } from './store';

export type Dialog =
  | { is: 'menu' | 'help' | 'save' | 'saves' }
  | { is: 'confirm'; title: string; text: string; yes: string; run(): void }
  | { is: 'problem'; title: string; error: unknown; isInPlay?: boolean };

const LANGUAGE_KEY = 'settings/language';
const prefers = (feature: string): boolean => matchMedia(`(prefers-${feature})`).matches;

/** All that the page knows, and all that a player can do. The components only draw it. */
export class Player {
  /** Those of the page's optional parts. */
  components: PartComponents = {};
  readonly theme: Theme;
  readonly store: Store;
  /** The pack's, and the player's own where only the engine's words are to be had in it. */
  readonly languages: readonly Language[];
  language: Language;
  /** There is none at the title screen. */
  session: Session | undefined;
  /** The last is on show, and closing it goes back to the one before. */
  dialogs: Dialog[] = [];
  /** Whether the panels are unfolded, where the window is too narrow to have them beside the story. */
  showsPanels = false;
  /** For a screen reader alone: what has happened without any new text. */
  announcement = '';
  onChange = (): void => {};
  private readonly palettes = new Map<string, Palette>();

  constructor(
    readonly pack: Pack,
    key: string,
    lang?: string,
  ) {
    this.theme = themeOf(pack);
    this.store = browserStore(key, () => this.words);
    const usual = languageOf(pack, [...(lang ? [lang] : []), ...navigator.languages]);
    const chosen = this.store.list('settings').length > 0 && this.store.read(LANGUAGE_KEY);
    this.language = chosen ? languageOf(pack, [chosen, usual.tag]) : usual;
    this.languages = [...new Set([...languagesOf(pack), usual, this.language])];
  }

  get words(): Words {
    return this.language.words;
  }

  get title(): string {
    return this.language.translate(this.pack.title);
  }

  get palette(): Palette {
    const wishes = { dark: prefers('color-scheme: dark'), moreContrast: prefers('contrast: more') };
    const name = JSON.stringify(wishes);
    if (!this.palettes.has(name)) this.palettes.set(name, new Palette(this.theme, wishes));
    return this.palettes.get(name)!;
  }

  /** Makes a change, and draws the page again. */
  update(change: () => unknown): void {
    change();
    this.onChange();
  }

  open(dialog: Dialog): void {
    this.update(() => this.dialogs.push(dialog));
  }

  close(): void {
    this.update(() => this.dialogs.pop());
  }

  start(seed?: number): void {
    const { pack, store, language } = this;
    this.begin(this.words('cannotStart'), () => Session.start(pack, { store, language, seed }));
  }

  resume(saved: SavedGame): void {
    this.load(() => readStored(this.store, saved.key), saved);
  }

  async loadFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    this.load(() => parseStored(text, 'save'));
  }

  answer(input: string): void {
    this.play((session) => session.answerTyped(input));
  }

  travel(to: Cell): void {
    this.play((session) => travel(session, to));
  }

  undo(): void {
    this.play((session) => {
      if (session.undo()) this.announcement = this.words('undone', { n: session.game.turns });
    });
  }

  /** Does something to the game, which a fault leaves as it was. */
  play(act: (session: Session) => unknown): void {
    const session = this.session!;
    // Left in the address, the seed would make a reload begin again.
    if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
    [session.notices, this.dialogs, this.announcement] = [[], [], ''];
    try {
      act(session);
    } catch (error) {
      this.dialogs = [{ is: 'problem', title: this.words('contentFault'), error, isInPlay: true }];
    }
    this.onChange();
  }

  saveAs(name: string): void {
    const { words, session } = this;
    const run = (): void => this.play((each) => each.saveAs(name));
    if (!session!.hasNamed(name)) return run();
    this.open({
      is: 'confirm',
      title: words('save'),
      text: words('saveExists', { name }),
      yes: words('replaceIt'),
      run,
    });
  }

  downloadSave(): void {
    this.play((session) => download(`${this.pack.id}-${session.game.turns}.json`, session.save()));
  }

  delete(saved: SavedGame, text: string): void {
    const run = (): void => void deleteSave(this.store, saved);
    this.open({ is: 'confirm', title: this.words('deleteSave'), text, yes: this.words('deleteIt'), run });
  }

  forget(): void {
    const { words, store, pack } = this;
    const run = (): void => void forget(store, pack);
    this.open({ is: 'confirm', title: words('forget'), text: words('forgetWarning'), yes: words('forgetThem'), run });
  }

  /** Whether leaving now would lose something. */
  get isAtRisk(): boolean {
    const { session } = this;
    return Boolean(session && !session.isSaved && session.game.turns > 0 && !session.view.ending);
  }

  leave(): void {
    const { words } = this;
    const run = (): void => this.update(() => ([this.session, this.dialogs] = [undefined, []]));
    if (!this.isAtRisk) return run();
    this.open({ is: 'confirm', title: words('toTitle'), text: words('wouldBeLost'), yes: words('leaveAnyway'), run });
  }

  setLanguage(tag: string): void {
    this.language = languageOf(this.pack, [tag]);
    this.session?.setLanguage(this.language);
    try {
      this.store.write(LANGUAGE_KEY, tag);
    } catch {
      // The choice then lasts as long as the page.
    }
    this.onChange();
  }

  private load(read: () => unknown, saved?: SavedGame): void {
    const { pack, store, language } = this;
    this.begin(this.words('saveNotLoaded'), () => Session.resume(pack, read(), { store, language }, saved));
  }

  private begin(title: string, open: () => Session): void {
    try {
      this.session = open();
      [this.dialogs, this.showsPanels, this.announcement] = [[], false, ''];
    } catch (error) {
      this.dialogs.push({ is: 'problem', title, error });
    }
    this.onChange();
  }
}
