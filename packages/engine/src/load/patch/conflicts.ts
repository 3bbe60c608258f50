import type { Node } from '../../base/node';
import type { Problems } from '../../base/problems';
import { fileAndLine, type Span } from '../../base/span';
import { quote } from '../../base/words';
import { buildsOn, type Chain } from '../chain';
import type { RawPack } from '../read-pack';

interface Change {
  mod: RawPack;
  at: Span;
}

interface Conflict {
  path: string;
  earlier: Change;
  later: Change;
  /** Whether the earlier mod only added to what the later one replaces. */
  wipes: boolean;
  isList: boolean;
}

/** A path, and those of all that holds it. */
const holdersOf = (path: string): string[] => [...path.matchAll(/\.|$/g)].map((found) => path.slice(0, found.index));

/** Finds where a patch undoes the work of a mod that it knows nothing of. */
export class Conflicts {
  /** By path, who last set the value there, and who last set one anywhere below. */
  private readonly written = new Map<string, Change>();
  private readonly writtenBelow = new Map<string, Change>();
  private found: Conflict[] = [];

  constructor(private readonly chain: Chain) {}

  wasSet(path: string): boolean {
    return this.written.has(path);
  }

  /** `mod` sets or removes the value at `path`, which was `old`. `owner` is the folder of the pack that defined it. */
  set(path: string, mod: RawPack, node: Node, old: Node | undefined, owner: string | undefined): void {
    const later = { mod, at: node.head };
    const holders = holdersOf(path);
    this.found = this.found.filter((conflict) => !this.settles(path, mod, conflict));
    const rival = this.rivalAmong([this.writtenBelow.get(path), ...holders.map((each) => this.written.get(each))], mod);
    const earlier = rival ?? (old && this.additionIn(old, mod, owner));
    if (earlier) this.found.push({ path, earlier, later, wipes: !rival, isList: node.kind === 'list' });
    this.written.set(path, later);
    for (const holder of holders) this.writtenBelow.set(holder, later);
  }

  /** Any number of mods may add to a list, unless one has removed what holds it. */
  add(path: string, mod: RawPack, node: Node): void {
    const holders = holdersOf(path).slice(0, -1);
    const earlier = this.rivalAmong(
      holders.map((each) => this.written.get(each)),
      mod,
    );
    if (earlier) this.found.push({ path, earlier, later: { mod, at: node.head }, wipes: false, isList: false });
  }

  report(problems: Problems): void {
    for (const { path, earlier, later, wipes, isList } of this.found) {
      const [first, second] = [earlier, later].map(({ mod }) => quote(mod.info.id));
      const message = wipes
        ? `The mod ${second} replaces ${quote(path)}, and so wipes what the mod ${first} added to it.`
        : `The mods ${first} and ${second} both patch ${quote(path)}; the later one, ${second}, wins.`;
      const mend = isList
        ? 'To keep both, add to the list with `append:` or `prepend:` in place of replacing it.'
        : `Take out this patch or what is at ${fileAndLine(earlier.at)}.`;
      const help = `${mend} To choose between them, write a mod that lists both under \`extends\` and patches this itself.`;
      const related = [{ at: earlier.at, message: `${wipes ? 'added' : 'patched'} here by ${first}` }];
      problems.warning('patch-conflict', later.at, message, help, related);
    }
  }

  private rivalAmong(changes: (Change | undefined)[], mod: RawPack): Change | undefined {
    return changes.find((other) => other && !buildsOn(this.chain, mod, other.mod));
  }

  /** A mod that joins the two rivals has the last word. */
  private settles(path: string, mod: RawPack, conflict: Conflict): boolean {
    const rivals = [conflict.earlier.mod, conflict.later.mod];
    return (
      holdersOf(conflict.path).includes(path) &&
      rivals.every((rival) => rival !== mod && buildsOn(this.chain, mod, rival))
    );
  }

  /** Something in `old` that a pack wrote which neither `mod` nor the owner builds on. */
  private additionIn(old: Node, mod: RawPack, owner: string | undefined): Change | undefined {
    const { packs } = this.chain;
    const knowing = [mod, ...packs.filter(({ info }) => info.folder === owner)];
    const strangers = packs.filter((other) => !knowing.some((pack) => buildsOn(this.chain, pack, other)));
    const nodes = strangers.length > 0 ? [old] : [];
    for (const node of nodes) {
      const inner = node.kind === 'list' ? node.items : node.values();
      const stranger =
        inner.length === 0 && node.usable && strangers.find(({ info }) => info.folder === node.file.folder);
      if (stranger) return { mod: stranger, at: node };
      for (const each of inner) nodes.push(each);
    }
    return undefined;
  }
}
