import { quote, types, type Compiler, type Entry, type Evaluate, type Node } from '../plugin-api';

const FILE_NAME = /^[^'"()]+\.(png|jpe?g|webp|avif|gif|svg|mp3|ogg|opus|m4a|wav)$/i;
const NOTHING = /^(none|null|nothing|stop|off|clear|silence|~|)$/i;

/**
 * The node as an expression, or an absent one after reporting that it has a file or a speaker's name where the entry
 * belongs, which as an expression would be several mistakes.
 */
function withoutSlip(kind: string, node: Node, compiler: Compiler): Node {
  const { text } = node;
  const isFile = kind !== 'cast' && FILE_NAME.test(text) && !text.startsWith(`${kind}.`);
  const isName = kind === 'cast' && /^\p{Lu}/u.test(text);
  if (!isFile && !isName) return node;
  const written = ({ node: own }: Entry): string => own!.get(isFile ? 'file' : 'name').text;
  const entry = compiler.kind(kind)!.entries.find((each) => written(each).endsWith(text));
  const keys = isFile ? 'its `file` and a `description`' : 'and this as its `name`';
  const help = entry
    ? `Write \`${kind}.${entry.id}\`.`
    : `Add it under \`${kind}\`, with an id, ${keys}. Then write \`${kind}.\` and that id here.`;
  const message = `${quote(text)} is a ${isFile ? 'file' : 'name'}, but this needs an entry of \`${kind}\`.`;
  compiler.error('bad-value', node, message, help);
  return node.get('');
}

/** An expression that gives an entry of a kind. */
export function entryOf(kind: string, node: Node, compiler: Compiler): Evaluate<Entry> {
  const usable = withoutSlip(kind, node, compiler);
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
  const usable = withoutSlip(kind, node, compiler);
  return compiler.typed(usable, types.entry(compiler.kind(kind)!), { orFalse: true }).run as Evaluate<Entry | false>;
}
