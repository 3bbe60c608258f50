import { Fault, themeOf, type Pack, type View } from '@turnwright/engine';
import { isWalk, type Session } from '@turnwright/session';
import type { PlayRequest } from '../../../flags';
import { tally } from '../../../report/pretty';
import type { FaultReport } from '../../faults';
import { wantedAnswer } from '@turnwright/session';
import type { App, Page } from '../app';
import { inside, splitBottom, splitTop, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Asking } from '../prompts/asking';
import { Typing } from '../prompts/typing';
import { Walking } from '../prompts/walking';
import { Skin } from '../skin';
import { ChoiceList } from '../widgets/choice-list';
import { drawHeader, drawKeyLine, paragraph, type Hint } from '../widgets/chrome';
import { legendCard } from '../widgets/legend';
import { panelCard, type Card } from '../widgets/panels';
import { isLong, StoryLog } from '../widgets/story-log';
import { drawBoard } from './board';
import { actionList } from './dialogs';
import { GameCommands } from './game-commands';
import { explain, howToReproduce, problemsContent } from './problems';
import { Reloader } from './reloader';
import { Summary } from './summary';

/** A key that comes again within this time is being held down. */
const REPEAT_MS = 120;

/** A game in play, and its ending. */
export class GamePage implements Page {
  readonly reloader: Reloader;
  private readonly log: StoryLog;
  private readonly commands: GameCommands;
  private fault: { pack: Pack; report: FaultReport } | undefined;
  private readonly walking: Walking;
  private shown: { view: View; skin: Skin; asking: Asking; cards: Card[]; summary?: Summary } | undefined;
  /** The key that ended the game, which must not start another by being held. */
  private held: { name: string; time: number } | undefined;

  /** `leaveLabel` says where leaving leads. */
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly request: PlayRequest,
    private readonly leaveLabel = 'Quit',
  ) {
    this.reloader = new Reloader(session);
    this.walking = new Walking(session, (answering) => this.play(answering));
    this.log = new StoryLog(session);
    this.commands = new GameCommands(app, session, {
      reloader: this.reloader,
      isWatching: Boolean(request.watch),
      leaveLabel,
      leave: () => app.dismiss(this),
      cards: () => this.current.cards,
      isWalking: () => this.current.asking === this.walking,
    });
  }

  /** The last fault met, unless the content has changed since. */
  get faults(): FaultReport[] {
    return this.fault?.pack === this.session.pack ? [this.fault.report] : [];
  }

  get skin(): Skin {
    return this.current.skin;
  }

  key(key: Key): void {
    const { session, held } = this;
    const { asking, summary } = this.current;
    const pressed = { name: key.name, time: Date.now() };
    this.held = held?.name === key.name && pressed.time - held.time < REPEAT_MS ? pressed : undefined;
    if (this.held) return;
    session.notices = [];
    session.error = undefined;
    if (asking.key(key)) {
      if (!summary && session.view.ending) this.held = { name: key.name, time: Date.now() };
    } else if (!this.commands.key(key) && !this.log.key(key) && key.name === key.text && !summary) {
      const advice = asking === this.walking ? 'Walk with the arrows' : 'Answer with the number of a choice';
      session.error = `"${key.text}" is not one of the choices. ${advice}, or press ? for help.`;
    }
  }

  draw(canvas: Canvas): void {
    const { session, log } = this;
    const { view, asking, cards, summary } = this.current;
    let area = drawHeader(canvas, canvas.area, session.pack.title, this.status(canvas.skin));
    area = drawKeyLine(canvas, area, this.hints(), (key) => this.key(key));
    area = this.drawNotices(canvas, this.drawTrouble(canvas, area));
    const { error } = session;
    const asked = view.prompt?.question ?? '';
    const question = isLong(asked) ? '' : asked;
    const { picture } = view;
    const enlarge = (): void => this.key({ name: 'tab' });
    drawBoard(canvas, area, { log, cards, picture, summary, asking, question, error, enlarge });
  }

  /** What follows from the game's view, built again when that changes. */
  private get current(): NonNullable<GamePage['shown']> {
    const { session } = this;
    const { view, pack } = session;
    const before = this.shown;
    if (before?.view === view) return before;
    const theme = themeOf(pack);
    const skin = before?.skin.theme === theme ? before.skin : new Skin(this.app.display, theme);
    const cards = [
      ...(view.panels ?? []).map((panel) => panelCard(panel, skin)),
      ...(view.picture && !view.ending ? legendCard(view.picture, skin, session.words) : []),
    ];
    this.walking.aim = undefined;
    const summary = view.ending && new Summary(session);
    return (this.shown = { view, skin, cards, summary, asking: this.askingFor(view) });
  }

  private askingFor({ prompt }: View): Asking {
    if (!prompt) {
      return actionList([
        { label: 'Play again', run: () => this.commands.restart() },
        { label: this.leaveLabel, run: () => this.commands.leave() },
      ]);
    }
    if (isWalk(prompt)) return this.walking;
    const { choices } = prompt;
    if (!choices)
      return new Typing(
        wantedAnswer(prompt, this.session.words),
        (text) => this.play(() => this.session.answer(text)),
        prompt.type === 'text' ? [] : ['u', '?', 'q'],
      );
    const items = choices.map(({ label, enabled, reason }) => ({
      label,
      enabled,
      aside: enabled ? undefined : `(${reason ?? 'not possible now'})`,
    }));
    return new ChoiceList(items, (number) => this.play(() => this.session.answer(String(number))));
  }

  private play(answering: () => void): void {
    const { app, session } = this;
    const { view } = session;
    session.notices = [];
    try {
      answering();
      if (session.view !== view) this.reloader.retry();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const command = howToReproduce(app, session, this.request);
      this.fault = { pack: session.pack, report: { diagnostic: error.diagnostic, command } };
      explain(
        app,
        'A fault in the content',
        error,
        `The game is as it was before that answer. To reproduce it:\n${command}`,
      );
    }
  }

  private status(skin: Skin): Line {
    const { session, request } = this;
    const dot = ` ${skin.glyphs.dot} `;
    const turn = `${request.watch ? `watching${dot}` : ''}turn ${session.game.turns.toLocaleString('en-US')}`;
    if (session.view.ending) return [[turn, skin.muted]];
    return [[turn + dot, skin.muted], session.isSaved ? ['saved', skin.muted] : ['NOT SAVED', skin.bad]];
  }

  private hints(): Hint[] {
    const { asking, skin, view } = this.current;
    const own = asking.hints(skin);
    if (this.walking.aim) return own;
    if (asking instanceof Typing) {
      return [
        ...own,
        ['Ctrl-Z', 'undo', 'ctrl-z'],
        ['Ctrl-S', 'save', 'ctrl-s'],
        ['F1', 'help', 'f1'],
        ['Esc', 'menu', 'escape'],
      ];
    }
    return [
      ...own,
      ['u', 'undo', 'ctrl-z'],
      ...(view.ending ? [] : [['s', 'save', 's'] as const]),
      ...(this.request.watch ? [['r', 'restart', 'r'] as const] : []),
      [asking === this.walking ? '[ ]' : 'PgUp', 'story', '['],
      ['?', 'help', '?'],
      ['q', 'leave', 'q'],
    ];
  }

  private drawTrouble(canvas: Canvas, area: Rect): Rect {
    const { skin } = canvas;
    const { diagnostics, notices } = this.reloader.trouble;
    const lines = problemsContent(diagnostics, notices)(skin, area.width - 4);
    if (lines.length === 0) return area;
    const isStuck = notices.length > 0 || diagnostics.some(({ severity }) => severity === 'error');
    const [box, rest] = splitTop(area, Math.min(lines.length + 2, Math.floor(area.height * (isStuck ? 0.5 : 0.2))));
    const title = isStuck ? `Not reloaded${notices.length > 0 ? '' : `: ${tally(diagnostics)}`}` : tally(diagnostics);
    canvas.box(box, title, lines.length > box.height - 2 ? 'all of it: !' : '', isStuck ? skin.bad : skin.accent);
    canvas.lines(inside(box), lines);
    canvas.onMouse(box, { click: () => this.commands.key({ name: '!' }) });
    return rest;
  }

  private drawNotices(canvas: Canvas, area: Rect): Rect {
    const lines = this.session.notices.flatMap((text) =>
      paragraph(canvas.skin, text, area.width - 2, canvas.skin.strong),
    );
    const [rest, strip] = splitBottom(area, Math.min(lines.length, Math.floor(area.height / 3)));
    canvas.lines({ ...strip, x: strip.x + 1 }, lines);
    return rest;
  }
}
