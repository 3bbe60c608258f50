import fc from 'fast-check';

// Small packs that use the whole format at random. Each has no fault and is over within a few prompts: a trigger counts
// them, steps that can run without a prompt lead only forward, and every prompt has a choice that is always open.

type Yaml = Record<string, unknown>;

const SCENES = ['hall', 'yard', 'well'];
const MODES = ['sequence', 'cycle', 'shuffle'];

class Writer {
  private lines = 0;

  constructor(private readonly roll: (sides: number) => number) {}

  pack(): Yaml {
    const hasMap = this.maybe(3);
    const scenes: Yaml = Object.fromEntries(SCENES.map((id, index) => [id, this.scene(id, SCENES.slice(index + 1))]));
    return {
      format: 1,
      id: 'case',
      title: 'Case',
      start: 'opening',
      markup: this.maybe(),
      ...(hasMap && this.grid()),
      ...this.definitions(),
      scenes: {
        opening: {
          do: [{ spawn: 'cards.ace', into: 'pets', count: 2 }, ...(hasMap ? [{ enter: 'maps.room' }] : [])],
          goto: hasMap ? ['cave', 'hall', 'last'] : ['hall', 'yard', 'last'],
        },
        ...scenes,
        ...(hasMap && this.cave()),
        aside: this.body([]),
        last: { text: this.text(), end: this.pick('won', 'lost') },
      },
      events: {
        gift: { deck: 'luck', once: this.maybe(), ...this.body([]) },
        toll: { deck: 'luck', chance: 0.25, ...this.hookPrompt('toll') },
      },
      hooks: this.some(['knock', 'bell', 'wind'], (id) => this.hook(id)),
      triggers: {
        clock: { when: true, do: ['turns += 1'] },
        ...this.some(['alarm', 'watch'], () => ({
          when: this.condition(),
          once: this.maybe(),
          text: this.line(),
          do: [this.change()],
          ...(this.maybe(6) && { end: 'lost' }),
        })),
      },
      messages: { chat: this.maybe(4) ? [this.line(), this.line()] : this.varying() },
      endings: {
        won: { result: 'win', text: this.line(), when: `turns > 4 and ${this.condition()}` },
        lost: { result: 'lose', text: this.line(), when: 'turns > 4' },
      },
    };
  }

  private definitions(): Yaml {
    return {
      variables: {
        turns: 0,
        cap: { start: 2, min: 1, max: 3 },
        n: { start: 1, min: 0, max: 'cap' },
        row: [2, 1, 2],
        hand: { list: 'cards', start: ['ace', 'two', 'ace'] },
        words: ['lamp', 'rope', 'lamp'],
      },
      formulas: {
        seen: "visits('hall')",
        above: { takes: { low: 'number', card: 'cards' }, value: 'card.worth > low' },
      },
      kinds: {
        cards: {
          fields: {
            name: { type: 'string', live: true, default: 'Card ${this.worth}' },
            worth: { type: 'number', live: true, default: 'n' },
            play: { type: 'routine', takes: { by: 'number' } },
          },
          state: { plays: { start: 0, max: 1 } },
        },
      },
      cards: {
        ace: { worth: this.pick('2 - n', 'this.plays', 1), play: ['this.plays += by', this.change(false)] },
        two: { extends: 'ace', play: [{ if: this.condition(), then: [{ done: true }] }, 'n -= by'] },
      },
      groups: { pets: { of: 'cards' } },
      routines: {
        rest: {
          text: this.line(),
          do: [this.change(false), { if: this.condition(), then: [{ done: true }] }, 'cap += 1'],
        },
        risk: { takes: { odds: 'number' }, do: [{ if: 'chance(odds)', then: [{ end: this.pick('won', 'lost') }] }] },
      },
    };
  }

  private grid(): Yaml {
    const meet = {
      text: 'A ${this}.',
      ...this.pick<Yaml>({ goto: 'fight' }, { goto: ['aside', 'fight'] }, { done: true }),
    };
    return {
      plugins: ['grid'],
      pieces: { crab: { symbol: 'c', name: 'Crab', meet }, eel: { extends: 'crab', symbol: 'e', name: 'Eel' } },
      maps: { room: { name: 'Room', layout: 'e@c' } },
    };
  }

  private cave(): Yaml {
    return {
      cave: { text: this.text(), walk: { after: [{ if: this.condition(), then: [{ done: true }] }] } },
      fight: {
        choices: {
          win: { label: 'Win', do: [{ remove_piece: 'met' }, this.change()] },
          flee: { label: 'Flee', text: this.text(), do: [{ step_back: true }] },
        },
      },
    };
  }

  private scene(id: string, later: string[]): Yaml {
    const exits: Yaml[] = [{ done: true }, ...later.map((goto) => ({ goto }))];
    return { ...this.body(exits), ...this.prompt([id]) };
  }

  private hook(id: string): Yaml {
    return {
      before: [this.pick(...SCENES), this.pick('gift', 'last', 'opening', 'aside')],
      order: this.roll(3) - 1,
      once: this.maybe(3),
      ...(this.maybe() && { when: this.condition() }),
      ...this.pick(
        () => this.body([{ done: true }]),
        () => this.hookPrompt(id),
      )(),
    };
  }

  private hookPrompt(id: string): Yaml {
    const no = {
      label: 'No',
      ...this.pick<Yaml>({ again: id }, { done: true }, { goto: ['yard', 'last'], clear: true }),
    };
    return { text: this.text(), choices: { yes: { label: 'Yes', do: [this.change()] }, no } };
  }

  /** `around` has the ids of the prompts that this one is, or is inside. */
  private prompt(around: string[]): Yaml {
    const next = this.maybe() && { next: this.pick<unknown>(...SCENES, ['aside', 'well']) };
    if (around.length > 1 && this.maybe(3))
      return { ask: { into: 'n', min: 0, max: 1, integer: true, ...this.exit(around) }, ...next };
    const loop = () => ({
      for: this.pick('c in hand', 'c in words', 'c in pets', 'c in row'),
      label: 'Use ${c}',
      once: true,
      text: this.text(),
      do: [this.change()],
      ...this.exit(around),
    });
    const choices = {
      a: this.choice('a', around),
      b: { when: this.condition(), once: this.maybe(), ...this.choice('b', around) },
      ...(this.maybe(3) && { each: loop() }),
    };
    return { ...(this.maybe() && { question: this.line() }), choices, ...next };
  }

  private choice(id: string, around: string[]): Yaml {
    const isNested = around.length < 3 && this.maybe(3);
    const body = this.body([this.exit(around)].filter((exit) => Object.keys(exit).length > 0 && !exit.clear));
    return { label: this.line(), ...body, ...(isNested ? this.prompt([...around, id]) : this.exit(around)) };
  }

  private exit(around: string[]): Yaml {
    const again = [{ again: true }, { again: this.pick(...around) }];
    const away = [{ goto: this.pick(...SCENES) }, { goto: ['aside', 'hall'] }, { goto: ['well', 'last'], clear: true }];
    return this.pick<Yaml>({}, {}, { done: true }, { draw: 'luck' }, ...again, ...again, ...away);
  }

  private body(exits: Yaml[]): Yaml {
    const exit = () => (exits.length > 0 && this.maybe() ? this.pick(...exits) : {});
    const step = () =>
      this.pick<() => unknown>(
        () => this.change(),
        () => this.change(),
        () => ({ message: 'chat' }),
        () => ({ first_of: [{ when: this.condition(), text: this.line(), ...exit() }, { do: [this.change()] }] }),
        () => ({ one_of: [{ text: this.line(), ...exit() }, { weight: 3 }] }),
      )();
    return { text: this.text(), do: Array.from({ length: this.roll(3) }, step) };
  }

  private change(mayCall = true): unknown {
    const calls = ['rest()', 'risk(0.125)', 'first(hand).play(1)', 'cards.two.play(n)'];
    return this.pick<unknown>(
      'n += 1',
      'n = random(0, 1)',
      'n = clamp(pow(n, 2) - last(row), 0, 3)',
      'cap -= 1',
      'row = take(shuffle(unique(row)), 2)',
      'row = reverse(sort(row))',
      'row[0] = n',
      'hand = sort(hand, [c.worth for c in hand])',
      'words = drop(words, 1) + take(words, 1)',
      { if: 'count(pets) > 1', then: [{ remove: 'first(pets)' }] },
      ...(mayCall ? calls : []),
    );
  }

  private condition(): string {
    const scene = this.pick(...SCENES);
    return this.pick(
      `visits('${scene}') ${this.pick('>', '==', '<=')} ${this.roll(3)}`,
      `chosen('${scene}', '${this.pick('a', 'b')}') ${this.pick('> 0', 'in [0, 2]')}`,
      "visits('gift') % 2 == 0",
      'seen < 2',
      'above(n, first(hand))',
      'row[0] == 2',
      "text(n) in '0 2'",
    );
  }

  private text(): unknown {
    return this.maybe() ? this.line() : this.varying();
  }

  private varying(): Yaml {
    return { [this.pick(...MODES)]: Array.from({ length: 2 + this.roll(2) }, () => this.line()) };
  }

  private line(): string {
    const value = this.pick('', '', '*${n}*', "${visits('yard')}", '${first(hand)}', '${round(1 / cap, 2)}');
    return `Line ${++this.lines} ${value}.`;
  }

  private some(ids: string[], write: (id: string) => Yaml): Yaml {
    return Object.fromEntries(ids.filter(() => this.maybe()).map((id) => [id, write(id)]));
  }

  private maybe(oneIn = 2): boolean {
    return this.roll(oneIn) === oneIn - 1;
  }

  private pick<Item>(...items: Item[]): Item {
    return items[this.roll(items.length)]!;
  }
}

/** The text of a pack.yaml. */
export const stories = fc
  .noBias(fc.infiniteStream(fc.nat(2 ** 20)))
  .map((rolls) => JSON.stringify(new Writer((sides) => rolls.next().value % sides).pack(), undefined, 1));
