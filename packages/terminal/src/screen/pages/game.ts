import { themeOf, type View } from '@turnwright/engine/play-api';
import { tally } from '@turnwright/engine/base/tally';
import { isWalk, wantedAnswer, type Controller, type Session } from '@turnwright/player';
import type { Loaded } from '../../host';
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
import { panelCard, READING_ROOM, type Card } from '../widgets/panels';
import { isLong } from '../widgets/passage';
import { StoryLog } from '../widgets/story-log';
import { drawBoard } from './board';
import { actionList, Reader, type Content } from './dialogs';
import { HELP_WIDTH } from './help';
import { problemsContent, problemsPage } from './problems';
import { Summary } from './summary';

/** Where leaving a game leads. */
export type LeaveWord = 'quit' | 'backToMenu';

interface Setting {
  readonly controller: Controller;
  readonly leaveWord: LeaveWord;
  /** There only while the pack is being watched. */
  readonly trouble: Loaded | undefined;
}

/** A game in play, and its ending. */
export class GamePage implements Page {
  readonly controller: Controller;
  private readonly log: StoryLog;
  private shown:
    { view: View; pausesPassed: number; skin: Skin; asking: Asking; cards: Card[]; summary?: Summary } | undefined;
  /** The last key, if it meant nothing. */
  private stray: string | undefined;

  constructor(
    private readonly app: App,
    readonly session: Session,
    private readonly setting: Setting,
  ) {
    this.controller = setting.controller;
    this.log = new StoryLog(session, this.controller);
  }

  get skin(): Skin {
    return this.current.skin;
  }

  get isWalk(): boolean {
    return this.current.asking instanceof Walking;
  }

  key(key: Key): void {
    const { controller } = this;
    const { asking, summary } = this.current;
    controller.dismissNotices();
    const isTaken = asking.key(key) || controller.key(key.name) || this.ownKey(key) || this.log.key(key);
    this.stray = isTaken || summary || key.name === 'paste' ? undefined : key.text;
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
    const error = this.strayRefusal() ?? session.styledError ?? session.error;
    const asked = view.prompt?.question ?? '';
    const question = isLong(asked) || this.controller.isPaused ? '' : (view.prompt?.styledQuestion ?? asked);
    const { picture } = view;
    const enlarge = (): void => this.key({ name: 'tab' });
    drawBoard(canvas, area, { log, cards, picture, summary, asking, question, error, enlarge });
  }

  /** The keys that only the terminal has. */
  private ownKey({ name }: Key): boolean {
    const { app, controller } = this;
    const { trouble } = this.setting;
    if (name === 'tab') this.showPanels();
    else if (name === ' ' && controller.isPaused && !this.log.hasMore) controller.readOn();
    else if (name === 'r' && trouble) controller.startAgain();
    else if (name === '!' && trouble) {
      const none = trouble.diagnostics.length + trouble.notices.length === 0 ? 'There are none.' : undefined;
      app.show((close) => problemsPage(app.host, 'Problems', trouble, close, none));
    } else return false;
    return true;
  }

  private showPanels(): void {
    const { words } = this.controller;
    const { view, skin } = this.current;
    const inMenu = view.menuPanels?.filter(({ id }) => !view.panels?.some((panel) => panel.id === id)) ?? [];
    const cards = [...this.current.cards, ...inMenu.map((panel) => panelCard(panel, skin))];
    const { caption } = view.picture ?? {};
    if (cards.length === 0) return this.controller.notify(words('noPanels'));
    const content: Content = (skin, width) => [
      ...cards.flatMap((card, index) => [
        ...(index > 0 ? [[]] : []),
        ...paragraph(skin, card.title, width, skin.accent),
        ...card.lines(width, READING_ROOM),
      ]),
      ...(caption ? [[], ...paragraph(skin, caption, width)] : []),
    ];
    this.app.show((close) => new Reader(words('panels'), content, close, HELP_WIDTH));
  }

  private strayRefusal(): string | undefined {
    const { words } = this.controller;
    const advice = words(this.isWalk ? 'useArrows' : 'useNumbers');
    return this.stray && `${words('notAChoice', { answer: `"${this.stray}"` })} ${advice}`;
  }

  /** What follows from the game's view, built again when that changes. */
  private get current(): NonNullable<GamePage['shown']> {
    const { session } = this;
    const { view, pack, words } = session;
    const before = this.shown;
    const { pausesPassed, isPaused } = this.controller;
    if (before?.view === view && before.pausesPassed === pausesPassed) return before;
    const theme = themeOf(pack);
    const skin =
      before?.skin.theme === theme && before.skin.words === words
        ? before.skin
        : new Skin(this.app.display, words, theme);
    const cards = [
      ...(view.panels ?? []).map((panel) => panelCard(panel, skin)),
      ...(view.picture && !view.ending ? legendCard(view.picture, skin, words) : []),
    ];
    this.stray = undefined;
    const summary = view.ending && !isPaused ? new Summary(session, this.controller.scores[0]) : undefined;
    return (this.shown = { view, pausesPassed, skin, cards, summary, asking: this.askingFor(view) });
  }

  private askingFor({ prompt }: View): Asking {
    const { controller } = this;
    const { words } = controller;
    const hidesNumbers = controller.hides('numbers');
    if (controller.isPaused) return Object.assign(actionList(controller.choiceActions), { hidesNumbers });
    if (!prompt) {
      return actionList([
        { label: words('playAgain'), run: () => controller.start() },
        { label: words(this.setting.leaveWord), run: () => controller.leave() },
      ]);
    }
    if (isWalk(prompt)) return new Walking(controller);
    const { choices } = prompt;
    if (!choices)
      return new Typing(
        wantedAnswer(prompt, words),
        (text) => controller.answer(text),
        prompt.type === 'text' ? [] : ['u', '?', 'q'],
        controller.draft,
      );
    const items = choices.map(({ label, styledLabel, enabled, reason, styledReason }) => ({
      label: styledLabel ?? label,
      enabled,
      aside: enabled
        ? undefined
        : [{ text: '(' }, ...runsIn(styledReason ?? reason ?? words('notPossibleNow')), { text: ')' }],
    }));
    return Object.assign(new ChoiceList(items, (number) => controller.choose(number)), { hidesNumbers });
  }

  private status(skin: Skin): Line {
    const { session, setting } = this;
    const { words } = skin;
    const dot = ` ${skin.glyphs.dot} `;
    const facts = [
      ...(setting.trouble ? ['watching'] : []),
      ...(this.controller.hides('turns') ? [] : [words('turnNumber', { n: session.game.turns })]),
    ];
    if (session.view.ending) return [[facts.join(dot), skin.muted]];
    return [
      [facts.map((fact) => fact + dot).join(''), skin.muted],
      session.isSaved ? [words('isSaved'), skin.muted] : [words('isNotSaved'), skin.bad],
    ];
  }

  private hints(): Hint[] {
    const { asking, skin, view } = this.current;
    const { words } = skin;
    const own = asking.hints(skin);
    if (this.controller.cursor!.aim) return own;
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
      ...(this.setting.trouble ? [['r', words('keyRestart'), 'r'] as const] : []),
      ...(view.menuPanels ? [['Esc', words('keyMenu'), 'escape'] as const] : []),
      [this.isWalk ? '[ ]' : words('pageUpKey'), words('keyStory'), '['],
      ['?', words('keyHelp'), '?'],
      ['q', words('keyLeave'), 'q'],
    ];
  }

  private drawTrouble(canvas: Canvas, area: Rect): Rect {
    const { skin } = canvas;
    const { diagnostics = [], notices = [] } = this.setting.trouble ?? {};
    const lines = problemsContent(this.app.host, { diagnostics, notices })(skin, area.width - 4);
    if (lines.length === 0) return area;
    const isStuck = notices.length > 0 || diagnostics.some(({ severity }) => severity === 'error');
    const [box, rest] = splitTop(area, Math.min(lines.length + 2, Math.floor(area.height * (isStuck ? 0.5 : 0.2))));
    const title = isStuck ? `Not reloaded${notices.length > 0 ? '' : `: ${tally(diagnostics)}`}` : tally(diagnostics);
    canvas.box(box, title, lines.length > box.height - 2 ? 'all of it: !' : '', isStuck ? skin.bad : skin.accent);
    canvas.lines(inside(box), lines);
    canvas.onMouse(box, { click: () => this.ownKey({ name: '!' }) });
    return rest;
  }

  private drawNotices(canvas: Canvas, area: Rect): Rect {
    const lines = this.controller.notices.flatMap((text) =>
      paragraph(canvas.skin, text, area.width - 2, canvas.skin.strong),
    );
    const [rest, strip] = splitBottom(area, Math.min(lines.length, Math.floor(area.height / 3)));
    canvas.lines({ ...strip, x: strip.x + 1 }, lines);
    return rest;
  }
}
