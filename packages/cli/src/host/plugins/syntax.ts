import { parse, type Node, type Options, type Program, type Token } from 'acorn';

export interface Range {
  start: number;
  end: number;
}

export interface Import extends Range {
  specifier: string;
  /** An `import` statement, which is loaded before the file runs, as opposed to a call. */
  isStatic: boolean;
  names: (Range & { name: string })[];
}

/** What loading needs to know of a file of JavaScript. */
export interface Syntax {
  isModule: boolean;
  imports: Import[];
  exported: Range | undefined;
  /** Uses of chance or of the clock, which no seed decides. */
  unseeded: (Range & { name: string })[];
  /** The code, with what cannot stand in a function renamed. Every offset stays as it was. */
  code: string;
}

export type ParseError = SyntaxError & { pos: number };

/** As long as `import.meta`, for which it stands. */
export const IMPORT_META = '$importMeta';

const UNSEEDED = [
  /^Math \??\. random\b/,
  /^Math \[ ['"]random['"] \]/,
  /^random } = Math\b/,
  /^(Date|performance) \. now\b/,
  /^new Date \( \)/,
  /^process \. hrtime\b/,
  /^(randomInt|randomBytes|randomFillSync|randomUUID|getRandomValues)(?= \()/,
];

function parseEither(code: string): { tree: Program; tokens: Token[] } {
  const as = (options: Partial<Options>): { tree: Program; tokens: Token[] } => {
    const tokens: Token[] = [];
    return { tree: parse(code, { ecmaVersion: 'latest', onToken: tokens, ...options }), tokens };
  };
  try {
    return as({ sourceType: 'script', allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return as({ sourceType: 'module' });
    } catch (asModule) {
      // The reading that got further is the one that was meant.
      throw (asScript as ParseError).pos > (asModule as ParseError).pos ? asScript : asModule;
    }
  }
}

const rangeOf = ({ start, end }: Node | Token): Range => ({ start, end });

function staticImports(tree: Program): Import[] {
  return tree.body.flatMap((node) => {
    if (!('source' in node) || !node.source) return [];
    const names = (node.type === 'ImportDeclaration' ? node.specifiers : []).flatMap((each) => {
      if (each.type === 'ImportDefaultSpecifier') return { name: 'default', ...rangeOf(each) };
      const imported = each.type === 'ImportSpecifier' ? each.imported : undefined;
      return imported?.type === 'Identifier' ? { name: imported.name, ...rangeOf(imported) } : [];
    });
    return { specifier: String(node.source.value), isStatic: true, names, ...rangeOf(node.source) };
  });
}

/** Throws a ParseError. */
export function readSyntax(source: string): Syntax {
  const { tree, tokens } = parseEither(source);
  const isModule = tree.sourceType === 'module';
  const words = tokens.map(({ start, end }) => source.slice(start, end));
  // A module may have a `require` or an `exports` of its own, which would hide the one that its imports become.
  const hiding = ['require', 'exports'].filter(
    (name) =>
      isModule && words.some((word, index) => word === name && /^(const|let|var)$/.test(words[index - 1] ?? '')),
  );
  const syntax: Syntax = {
    isModule,
    imports: staticImports(tree),
    exported: undefined,
    unseeded: [],
    code: source.replace(/^#!/, '//'),
  };
  const rename = (start: number, end: number, name: string): void => {
    syntax.code = syntax.code.slice(0, start) + name.padEnd(end - start) + syntax.code.slice(end);
  };
  for (const [index, { start, end }] of tokens.entries()) {
    const ahead = words.slice(index, index + 5).join(' ');
    const upTo = (count: number): Range => ({ start, end: tokens[index + count - 1]!.end });
    const unseeded = UNSEEDED.map((pattern) => pattern.exec(ahead)?.[0]).find(Boolean);
    if (unseeded) {
      const range = upTo(unseeded.split(' ').length);
      const name = unseeded.endsWith('Math') ? 'Math.random' : source.slice(range.start, range.end);
      syntax.unseeded.push({ name, ...range });
    }
    if (words[index - 1] === '.') continue;
    const specifier = /^(?:require|import) \( (['"])([^'"\\]*)\1 [,)]/.exec(ahead)?.[2];
    if (specifier) syntax.imports.push({ specifier, isStatic: false, names: [], ...rangeOf(tokens[index + 2]!) });
    if (ahead.startsWith('export default ')) syntax.exported = upTo(2);
    else if (/^(module \. exports|exports \. default) =/.test(ahead)) syntax.exported = upTo(3);
    else if (ahead.startsWith('import . meta')) rename(start, upTo(3).end, IMPORT_META);
    else if (hiding.includes(words[index]!)) rename(start, end, `$${words[index]!.slice(1)}`);
  }
  return syntax;
}
