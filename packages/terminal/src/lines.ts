import { Game, type PanelView, type View } from '@turnwright/engine/play-api';
import type { Session } from '@turnwright/player';
import { once } from 'node:events';

/** What a line of input brings: a view, and the panel that it has asked for in place of an answer, if it has. */
export type Reply = View & { opened?: PanelView };

/** Turns each view of a game into the text to print. */
export type Presenter = (view: Reply) => string;

export const jsonPresenter: Presenter = (view) => `${JSON.stringify(view)}\n`;

/** Far past the limit on an answer, so a line cut here is still refused, and endless input takes no memory. */
const MOST_KEPT = 100_000;

async function* readLines(): AsyncGenerator<string> {
  let pending = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const whole = (pending + chunk).split('\n');
    pending = whole.pop()!.slice(0, MOST_KEPT);
    yield* whole;
  }
  if (pending !== '') yield pending;
}

const readers = new WeakMap<object, AsyncGenerator<string>>();

/** The lines of standard input. One reader can take over from another, and lose none. */
export function inputLines(): AsyncGenerator<string> {
  if (!readers.has(process.stdin)) readers.set(process.stdin, readLines());
  return readers.get(process.stdin)!;
}

export async function print(text: string): Promise<void> {
  // What an error means is decided by the stream's own listener.
  if (!process.stdout.write(text)) await once(process.stdout, 'drain').catch(() => undefined);
}

/** The panels that can be asked for by name, where a name cannot be the answer. The first prompt stands for a title screen. */
export function panelsByName(game: Game): PanelView[] {
  const { prompt, menuPanels = [] } = game.view();
  if (!prompt || prompt.type === 'text') return [];
  const ofTitle = game.turns === 0 ? Game.titlePanels(game.pack, { language: game.language }) : [];
  return [...menuPanels, ...ofTitle.filter(({ id }) => !menuPanels.some((panel) => panel.id === id))];
}

/** A program's answers go to the game as they are. A person's are read in their language, and may name a panel. */
export const answering =
  (session: Session, isProgram?: boolean) =>
  (line: string): Reply => {
    if (isProgram) return session.answer(line);
    const isTyped = (name: string): boolean => name.toLowerCase() === line.trim().toLowerCase();
    const isAnswer = !/\p{L}/u.test(line) || session.view.prompt?.choices?.some(({ id }) => isTyped(id));
    const opened = !isAnswer && panelsByName(session.game).find(({ id, title }) => isTyped(title) || isTyped(id));
    return opened ? { ...session.view, opened } : session.answerTyped(line);
  };

/** Plays with one answer for each line of input, until the game or the input ends. */
export async function playLines(session: Session, present: Presenter, answer: (line: string) => View): Promise<void> {
  const show = (view: View): Promise<void> => {
    for (const notice of session.notices.splice(0)) process.stderr.write(`${notice}\n`);
    return print(present(view));
  };
  await show(session.view);
  if (session.view.ending) return;
  for await (const line of inputLines()) {
    const view = answer(line);
    await show(view);
    if (view.ending) return;
  }
}
