import type { KeptSession } from '../../../host/kept-session';
import { inPlainWords } from '../../../host/system-errors';
import type { App } from '../app';
import { graphemes } from '../text';
import { askText, confirm } from './dialogs';
import { explain } from './problems';

const LONGEST_NAME = 60;

/** Asks for a name and saves the game under it. */
export function saveUnderName(app: App, session: KeptSession): void {
  const usual = `Turn ${session.game.turns}`;
  const write = (name: string): void => {
    try {
      session.saveAs(name);
      session.notify(`Saved as "${name}".`);
    } catch (error) {
      session.notify(`The game could not be saved in ${app.data}: ${inPlainWords(error)}. You can play on.`);
    }
  };
  askText(app, 'Save', `Type a name for this save, or press Enter for "${usual}".`, (typed) => {
    const name = graphemes(typed.trim()).slice(0, LONGEST_NAME).join('') || usual;
    try {
      if (!session.hasNamed(name)) return write(name);
      confirm(app, 'Save', `There is already a save called "${name}".`, 'Replace it', () => write(name));
    } catch (error) {
      explain(app, 'Not saved: choose another name', error);
    }
  });
}
