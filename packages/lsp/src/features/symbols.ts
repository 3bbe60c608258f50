import { keyOfSpan } from '@turnwright/engine/base/span';
import type { Node } from '@turnwright/engine/base/node';
import { SymbolKind, type DocumentSymbol, type SymbolInformation } from 'vscode-languageserver';
import { pathOf } from '../paths';
import { rangeOf } from '../positions';
import type { Located, Workspace } from '../workspace';
import { summaryOf } from './describe';
import { LOOKS } from './kinds';

const MOST_FOUND = 1000;

/** The sections of a file, and in them what it defines or patches. */
export function outline({ snapshot, file, documents = [] }: Located): DocumentSymbol[] {
  const defined = new Map(
    snapshot.occurrences.in(file).flatMap((each) => (each.defines ? [[each.start, each.definition] as const] : [])),
  );
  const sections = documents.flatMap((document) => document.values());
  const symbol = (node: Node, name: Node, kind: SymbolKind, detail?: string): DocumentSymbol => ({
    name: name.text.trim() || '""',
    kind,
    detail,
    range: rangeOf({ file, start: Math.min(name.start, node.head.start), end: Math.max(name.end, node.end) }),
    selectionRange: rangeOf(name),
    children: inside(node),
  });
  const inside = (parent: Node): DocumentSymbol[] => {
    if (parent.name === 'tests' && sections.includes(parent))
      return parent.items.flatMap((test) =>
        test.has('name') ? symbol(test, test.get('name'), SymbolKind.Boolean, 'test') : [],
      );
    // What an alias or a merge key brings in stands elsewhere.
    if (parent.key && parent.start < parent.key.start) return [];
    return parent.values().flatMap((node) => {
      const { key } = node;
      if (!key || key.start < parent.start) return [];
      const definition = defined.get(key.start + (key.style === 'quoted' ? 1 : 0));
      if (definition) return symbol(node, key, LOOKS[definition.is].symbol, summaryOf(definition));
      // Panels, templates and the parts of a patch have keys that nothing refers to.
      return node.kind === 'map' && sections.includes(parent) ? symbol(node, key, SymbolKind.Key) : inside(node);
    });
  };
  return sections.flatMap((node) =>
    node.kind !== 'scalar' && node.key ? symbol(node, node.key, SymbolKind.Namespace) : [],
  );
}

/** Whether the letters of a query come in a name in that order. The editor ranks what is left. */
function matches(name: string, query: string): boolean {
  let at = 0;
  return [...query.toLowerCase().replaceAll(' ', '')].every((letter) => (at = name.indexOf(letter, at) + 1) > 0);
}

export async function findSymbols(query: string, workspace: Workspace): Promise<SymbolInformation[]> {
  const found = new Map<string, SymbolInformation>();
  for (const folder of workspace.allPacks) {
    const snapshot = await workspace.snapshot(folder);
    for (const definition of snapshot.analysis.model.definitions) {
      const { is, id, owner } = definition;
      const [first] = is !== 'local' && matches(id, query) ? snapshot.occurrences.of(definition) : [];
      if (!first?.defines) continue;
      const location = { uri: workspace.uriOf(pathOf(first.file)), range: rangeOf(first) };
      found.set(`${id} ${keyOfSpan(first)}`, { name: id, kind: LOOKS[is].symbol, location, containerName: owner?.id });
    }
  }
  return [...found.values()].sort((a, b) => a.name.length - b.name.length).slice(0, MOST_FOUND);
}
