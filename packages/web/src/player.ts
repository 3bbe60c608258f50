import type { Pack } from '@turnwright/engine/play-api';
import { Controller, type ControllerOptions } from '@turnwright/player';
import { download, textOfFile } from './files';
import { isFramed } from './frame';
import { Palette } from './palette';
import type { Part, PartComponents } from './parts/part';

const prefers = (feature: string): boolean => matchMedia(`(prefers-${feature})`).matches;

export type PagePart = Part<Player>;

export interface PlayerOptions extends ControllerOptions {
  parts?: readonly PagePart[];
  files?: Player['files'];
}

/** The controller, with what only a page has. The components only draw it. */
export class Player extends Controller {
  /** Those of the page's optional parts. */
  readonly components: PartComponents<Player>;
  /** The addresses of the pack's images and sounds, by the keys of their files. An editor replaces it with the pack. */
  files: Readonly<Record<string, string>>;
  /** Whether a map that does not fit is shrunk until it does. */
  isMapWhole = false;
  /** What has been read or chosen, which holds even where nothing can be stored. */
  private readonly settings = new Map<string, string | undefined>();
  private painted: { palette: Palette; theme: unknown; wishes: string } | undefined;

  constructor(pack: Pack, { parts = [], files = {}, ...options }: PlayerOptions) {
    super(pack, { languages: navigator.languages, ...options });
    this.files = files;
    this.components = Object.assign({}, ...parts.map(({ components }) => components));
    const chosen = this.setting('language');
    if (chosen && this.languages.some(({ tag }) => tag === chosen)) super.setLanguage(chosen);
  }

  get palette(): Palette {
    const { theme, painted } = this;
    const wanted = { dark: prefers('color-scheme: dark'), moreContrast: prefers('contrast: more') };
    const wishes = JSON.stringify(wanted);
    if (painted?.theme === theme && painted.wishes === wishes) return painted.palette;
    return (this.painted = { palette: new Palette(theme, wanted), theme, wishes }).palette;
  }

  showWholeMap(isWhole: boolean): void {
    this.update(() => (this.isMapWhole = isWhole));
  }

  /** Something small that the player has chosen, such as their language. */
  setting(name: string): string | undefined {
    const { settings, store } = this;
    if (!settings.has(name) && store.list('settings').length > 0) settings.set(name, store.read(`settings/${name}`));
    return settings.get(name);
  }

  keepSetting(name: string, value: string): void {
    this.settings.set(name, value);
    try {
      this.store.write(`settings/${name}`, value);
    } catch {
      // The choice then lasts as long as the page.
    }
  }

  override setLanguage(tag: string): void {
    this.keepSetting('language', tag);
    super.setLanguage(tag);
  }

  async loadFile(file: File): Promise<void> {
    this.load(await textOfFile(file));
  }

  downloadSave(): void {
    const session = this.session!;
    this.closeAll();
    this.download(`${this.pack.id}-${session.game.turns}.json`, session.save());
  }

  download(name: string, data: object): void {
    const text = JSON.stringify(data);
    download(name, text);
    if (isFramed()) this.open({ is: 'text', text });
  }
}
