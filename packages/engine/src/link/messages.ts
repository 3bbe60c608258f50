import { suggesting } from '../base/diagnostic';
import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Scope } from '../expression/scope';
import { compileText } from '../expression/template';
import type { Step, Text } from '../model/scene';
import type { SemanticModel } from '../model/semantics';
import type { Story } from './story';
import { readLines, showVarying, type Lines } from './varying';

interface Pool extends Lines {
  node: Node;
  sites: number[];
  /** Lines without `${`, which read the same wherever they are shown. */
  fixed: Text[] | undefined;
  shown: boolean;
}

export class Messages {
  readonly pools = new Map<string, Pool>();
  private readonly problems: Problems;
  private copies = 0;

  constructor(
    section: Node,
    private readonly story: Story,
    private readonly model: SemanticModel,
  ) {
    this.problems = model.problems;
    for (const node of section.values()) {
      const { mode, lines } = readLines(node, this.problems);
      const sites = lines.map((at) => story.addSite({ kind: 'message', id: node.name, at }));
      const pool = { node, mode, lines, sites, fixed: undefined, shown: false };
      this.pools.set(node.name, pool);
      model.define({ is: 'message', id: node.name, at: node.head, node }, pool);
    }
  }

  /** A message may use the locals of the step that shows it, so it is compiled for each such step. */
  compile(name: Node, scope: Scope): Step | undefined {
    const pool = this.model.resolve(
      {
        names: this.pools,
        code: 'unknown-message',
        lack: 'There is no pool of messages called',
        advice: 'Add it under `messages`.',
        hint: (id) =>
          /\s/.test(id)
            ? { line: 'To show this text, write `say:` in place of `message:`.', write: 'say', over: name.head }
            : undefined,
      },
      name,
    );
    if (!pool) return undefined;
    pool.shown = true;
    const lines = pool.fixed ?? this.compileLines(pool, name, scope);
    const { node, mode, sites } = pool;
    return showVarying({ kind: 'messages', id: node.name, mode, lines, sites }, this.story.counters, scope.globals);
  }

  private compileLines(pool: Pool, name: Node, scope: Scope): Text[] {
    if (this.copies > limits.messageCopies) return [];
    const lines = pool.lines.filter((line) => line.usable);
    for (const line of lines) this.copies += 1 + (line.text.length >> 8);
    if (this.copies > limits.messageCopies) {
      const message = `Counting each line once for every step that shows it, messages pass the limit of ${withCommas(limits.messageCopies)} lines.`;
      this.problems.error('limit', name, message, 'Show the pool from one scene, and go to that scene.');
      return [];
    }
    const shownHere = { at: name, message: 'shown by this step, whose locals it can use' };
    const texts = this.problems.relatedTo(shownHere, () => lines.map((line) => compileText(line, scope)));
    if (lines.every((line) => !line.text.includes('{'))) pool.fixed = texts;
    return texts;
  }

  /** A pool that nothing shows is most often a misspelling of one that is to be added to. */
  warnOfUnused(): void {
    const shown = [...this.pools].filter(([, pool]) => pool.shown).map(([id]) => id);
    for (const [id, { node }] of [...this.pools].filter(([, pool]) => !pool.shown)) {
      const guess = this.problems.nearest(id, shown);
      const help = guess ? suggesting(guess) : `Show it with a step ${quote(`message: ${id}`)}, or take it out.`;
      this.problems.warning(
        'unused-message',
        node.head,
        `No step shows the messages ${quote(id)}, so they are unused.`,
        help,
      );
    }
  }
}
