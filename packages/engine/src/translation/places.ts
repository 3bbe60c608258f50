import type { Node } from '../base/node';
import { keyOfSpan } from '../base/span';
import type { Program } from '../model/program';

/** Where each scalar and key stands in the merged content, by ids. Places in lists are left out, as edits shift them. */
export class Places {
  private readonly paths = new Map<string, readonly string[]>();

  constructor({ content }: Program) {
    for (const [section, node] of content) this.walk(node, [section]);
  }

  /** A list or a mapping goes by its key. */
  pathOf(node: Node): readonly string[] {
    return this.paths.get(keyOfSpan(node.kind === 'scalar' ? node : node.head)) ?? [];
  }

  contextOf(node: Node): string {
    return this.pathOf(node).join('.');
  }

  private walk(node: Node, path: readonly string[]): void {
    // What an alias repeats keeps its first place.
    for (const span of [node.key, node.kind === 'scalar' ? node : undefined])
      if (span && !this.paths.has(keyOfSpan(span))) this.paths.set(keyOfSpan(span), path);
    for (const item of node.items) this.walk(item, path);
    for (const [key, value] of node.pairs) this.walk(value, [...path, key]);
  }
}
