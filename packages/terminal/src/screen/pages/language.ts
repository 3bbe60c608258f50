import { languagesOf, type Language, type Pack } from '@turnwright/engine/play-api';
import type { App } from '../app';
import { choicePage, type Action } from './dialogs';

/** The way to another language, if there is one: of a pack's, or without one of the engine's own. */
export function languageActions(app: App, pack: Pack | undefined, use?: (language: Language) => void): Action[] {
  const current = app.languageFor(pack);
  const languages = [...new Set([...languagesOf(pack), current])];
  const label = current.words('language');
  const choices = (): Action[] =>
    languages.map((language) => ({
      label: language.name,
      isDefault: language === current,
      run(): void {
        app.wantedTags = [language.tag];
        use?.(language);
      },
    }));
  return languages.length > 1
    ? [{ label, aside: current.name, run: () => app.show((close) => choicePage(label, '', choices(), close)) }]
    : [];
}
