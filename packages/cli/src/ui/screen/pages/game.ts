import { Fault, themeOf, type Pack, type View } from '@turnwright/engine';
import { isWalk, wantedAnswer, type Session } from '@turnwright/player';
import type { PlayRequest } from '../../../flags';
import { tally } from '../../../report/pretty';
import type { FaultReport } from '../../faults';
import type { App, Page } from '../app';
import { inside, splitBottom, splitTop, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Asking } from '../prompts/asking';
import { Typing } from '../prompts/typing';
import { Walking } from '../prompts/walking';
import { Skin } from '../skin';
import { paragraph, runsIn } from '../styled';
import { ChoiceList } from '../widgets/choice-list';
import { drawHeader, drawKeyLine, type Hint } from '../widgets/chrome';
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
  /** What the last typed answer gave, for the styles of a refusal. */
  private reply: View | undefined;
  /** The key that ended the game, which must not start another by being held. */
  private held: { name: string; time: number } | undefined;

  /** `leaveWord` says where leaving leads. */
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly request: PlayRequest,
    private readonly leaveWord: 'quit' | 'backToMenu' = 'quit',
  ) {
    this.reloader = new Reloader(session);
    this.walking = new Walking(session, (answering) => this.play(answering));
    this.log = new StoryLog(session);
    this.commands = new GameCommands(app, session, {
      reloader: this.reloader,
      isWatching: Boolean(request.watch),
      leaveWord,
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
    } else if (!this.commands.key(key) && !this.log.key(key) && key.text && key.name !== 'paste' && !summary) {
      const { words } = session;
      session.error = `${words('notAChoice', { answer: `"${key.text}"` })} ${words(asking === this.walking ? 'useArrows' : 'useNumbers')}`;
    }
  }

  draw(canvas: Canvas): void {
    const { session, log } = this;
    const { view, asking, cards, summary } = this.current;
    let area = drawHeader(
      canvas,
      canvas.area,
      session.game.language.translate(session.pack.title),
      this.status(canvas.skin),
    );
    area = drawKeyLine(canvas, area, this.hints(), (key) => this.key(key));
    area = this.drawNotices(canvas, this.drawTrouble(canvas, area));
    const error = (this.reply?.error === session.error && this.reply?.styledError) || session.error;
    const asked = view.prompt?.question ?? '';
    const question = isLong(asked) ? '' : (view.prompt?.styledQuestion ?? asked);
    const { picture } = view;
    const enlarge = (): void => this.key({ name: 'tab' });
    drawBoard(canvas, area, { log, cards, picture, summary, asking, question, error, enlarge });
  }

  /** What follows from the game's view, built again when that changes. */
  private get current(): NonNullable<GamePage['shown']> {
    const { session } = this;
    const { view, pack, words } = session;
    const before = this.shown;
    if (before?.view === view) return before;
    const theme = themeOf(pack);
    const skin =
      before?.skin.theme === theme && before.skin.words === words
        ? before.skin
        : new Skin(this.app.display, words, theme);
    const cards = [
      ...(view.panels ?? []).map((panel) => panelCard(panel, skin)),
      ...(view.picture && !view.ending ? legendCard(view.picture, skin, words) : []),
    ];
    this.walking.aim = undefined;
    const summary = view.ending && new Summary(session);
    return (this.shown = { view, skin, cards, summary, asking: this.askingFor(view) });
  }

  private askingFor({ prompt }: View): Asking {
    const { words } = this.session;
    if (!prompt) {
      return actionList([
        { label: words('playAgain'), run: () => this.commands.restart() },
        { label: words(this.leaveWord), run: () => this.commands.leave() },
      ]);
    }
    if (isWalk(prompt)) return this.walking;
    const { choices } = prompt;
    if (!choices)
      return new Typing(
        wantedAnswer(prompt, words),
        (text) => this.play(() => (this.reply = this.session.answerTyped(text))),
        prompt.type === 'text' ? [] : ['u', '?', 'q'],
      );
    const items = choices.map(({ label, styledLabel, enabled, reason, styledReason }) => ({
      label: styledLabel ?? label,
      enabled,
      aside: enabled
        ? undefined
        : [{ text: '(' }, ...runsIn(styledReason ?? reason ?? words('notPossibleNow')), { text: ')' }],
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
        session.words('contentFault'),
        error,
        `${session.words('gameAsItWas')} To reproduce it:\n${command}`,
      );
    }
  }

  private status(skin: Skin): Line {
    const { session, request } = this;
    const { words } = skin;
    const dot = ` ${skin.glyphs.dot} `;
    const turn = `${request.watch ? `watching${dot}` : ''}${words('turnNumber', { n: session.game.turns })}`;
    if (session.view.ending) return [[turn, skin.muted]];
    return [
      [turn + dot, skin.muted],
      session.isSaved ? [words('isSaved'), skin.muted] : [words('isNotSaved'), skin.bad],
    ];
  }

  private hints(): Hint[] {
    const { asking, skin, view } = this.current;
    const { words } = skin;
    const own = asking.hints(skin);
    if (this.walking.aim) return own;
    if (asking instanceof Typing) {
      return [
        ...own,
        ['Ctrl-Z', words('keyUndo'), 'ctrl-z'],
        ['Ctrl-S', words('keySave'), 'ctrl-s'],
        ['F1', words('keyHelp'), 'f1'],
        ['Esc', words('keyMenu'), 'escape'],
      ];
    }
    return [
      ...own,
      ['u', words('keyUndo'), 'ctrl-z'],
      ...(view.ending ? [] : [['s', words('keySave'), 's'] as const]),
      ...(this.request.watch ? [['r', words('keyRestart'), 'r'] as const] : []),
      [asking === this.walking ? '[ ]' : words('pageUpKey'), words('keyStory'), '['],
      ['?', words('keyHelp'), '?'],
      ['q', words('keyLeave'), 'q'],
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
