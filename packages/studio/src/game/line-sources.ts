import type { Pack } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';

const MOST_KEPT = 5000;

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Where each text that the game has shown is written. Of two places with the same words, the later shown wins. */
export class LineSources {
  private readonly nodes = new Map<string, Node>();
  private pack: Pack | undefined;

  get last(): Node | undefined {
    const node = [...this.nodes.values()].at(-1);
    return node && this.today(node);
  }

  listenTo(pack: Pack): void {
    this.pack = pack;
    for (const phrase of pack.program.model.phrases) phrase.onShown = (text) => this.note(squeezed(text), phrase.node);
  }

  /** The page may put a name or a number before a text, or break it into paragraphs, so its markup is not relied on. */
  find(element: Element): Node | undefined {
    const words = squeezed(element.textContent);
    const texts = [...this.nodes.keys()].reverse();
    const inside = (): string | undefined =>
      texts.filter((text) => words.includes(text)).sort((a, b) => b.length - a.length)[0];
    const text = this.nodes.has(words) ? words : (texts.find((each) => each.includes(words)) ?? inside());
    return words && text ? this.today(this.nodes.get(text)!) : undefined;
  }

  private note(text: string, node: Node): void {
    this.nodes.delete(text);
    if (text) this.nodes.set(text, node);
    if (this.nodes.size > MOST_KEPT) this.nodes.delete(this.nodes.keys().next().value!);
  }

  /** An older line of the story was shown before the last edits, which may have moved it. */
  private today(old: Node): Node {
    const same = this.pack!.program.model.phrases.flatMap(({ node }) =>
      node.file.path === old.file.path && node.text === old.text ? node : [],
    );
    return same.sort((a, b) => Math.abs(a.start - old.start) - Math.abs(b.start - old.start))[0] ?? old;
  }
}
