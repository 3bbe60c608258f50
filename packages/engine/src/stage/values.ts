import { quote, types, type Compiler, type Entry, type Evaluate, type Node } from '../plugin-api';

const FILE_NAME = /^[^'"()]+\.(png|jpe?g|webp|avif|gif|svg|mp3|ogg|opus|m4a|wav)$/i;
const NOTHING = /^(none|null|nothing|stop|off|clear|silence|~|)$/i;

/** Reports a file's name where its entry belongs, which as an expression would be several mistakes. */
function reportFileName(kind: string, node: Node, compiler: Compiler): boolean {
  if (!FILE_NAME.test(node.text) || node.text.startsWith(`${kind}.`) || kind === 'cast') return false;
  const entry = compiler.kind(kind)!.entries.find((each) => each.node!.get('file').text.endsWith(node.text));
  const help = entry
    ? `Write \`${kind}.${entry.id}\`.`
    : `Add it under \`${kind}\`, with an id, its \`file\` and a \`description\`. Then write \`${kind}.\` and that id here.`;
  compiler.error('bad-value', node, `${quote(node.text)} is a file, but this needs an entry of \`${kind}\`.`, help);
  return true;
}

/** An expression that gives an entry of a kind. */
export function entryOf(kind: string, node: Node, compiler: Compiler): Evaluate<Entry> {
  const usable = reportFileName(kind, node, compiler) ? node.get('') : node;
  return compiler.typed(usable, types.entry(compiler.kind(kind)!)).run as Evaluate<Entry>;
}

/** The same, or `false` for none. */
export function entryOrNone(kind: string, node: Node, compiler: Compiler): Evaluate<Entry | false> {
  if (node.kind === 'scalar' && NOTHING.test(node.text) && !compiler.isName(node.text)) {
    compiler.error(
      'bad-value',
      node.isEmpty ? node.head : node,
      `\`${node.name}\` needs an entry of \`${kind}\`.`,
      `For none, write \`${node.name}: false\`.`,
    );
    return () => false;
  }
  const usable = reportFileName(kind, node, compiler) ? node.get('') : node;
  return compiler.typed(usable, types.entry(compiler.kind(kind)!), { orFalse: true }).run as Evaluate<Entry | false>;
}
