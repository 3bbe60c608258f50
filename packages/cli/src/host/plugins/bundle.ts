import { nearest } from '@turnwright/engine';
import { build, type BuildFailure, type Loader, type Message, type Metafile, type Plugin } from 'esbuild';
import { createRequire, isBuiltin } from 'node:module';
import { isPath, isTypeScript, type PackFiles } from './pack-files';
import { LoadFailure, missingImport, type CodePlace } from './problems';

/** Where a plugin is to run. */
export interface Target {
  platform: 'node' | 'browser';
  /** The names that `turnwright` has there. */
  engine: readonly string[];
}

/**
 * A plugin's files as the body of one async function, which takes `$host` and leaves the exports in `$host.entry`.
 * Node's own loader is of no use here: it never forgets an ES module, so it would miss an edit, and it looks for
 * `turnwright` in a node_modules that a pack need not have.
 */
export interface Bundle {
  code: string;
  sourceMap: string;
  /** The pack's files that it holds, nearest the entry first. */
  paths: string[];
}

/** The namespace of modules that are written here, and get their values from `$host`. */
const HOST = 'host';
const FILE_NAMES = { 'import.meta': '$file.meta', __filename: '$file.filename', __dirname: '$file.dirname' };
/** In a page these have no value, and their uses can be found. */
const NODE_NAMES = {
  ...Object.fromEntries(
    ['process', 'Buffer', 'global', '__filename', '__dirname'].map((name) => [name, `$host.node.${name}`]),
  ),
  'import.meta': '$host.node.meta',
  'process.env.NODE_ENV': '"production"',
};
const ENGINE = /^turnwright(\/engine)?$/;
const json = JSON.stringify;
const isInPackage = (path: string): boolean => path.split('/').includes('node_modules');

function loaderOf(path: string): Loader {
  if (path.endsWith('.json')) return 'json';
  return isTypeScript(path) ? 'ts' : /\.[cm]?js$|(^|\/)[^.]+$/.test(path) ? 'js' : 'empty';
}

function isInstalled(specifier: string, from: string): boolean {
  try {
    return isBuiltin(specifier) || Boolean(createRequire(from).resolve(specifier));
  } catch {
    return false;
  }
}

export function needsNode(name: string, at?: CodePlace): LoadFailure {
  const help = 'A web page has no Node. Keep data in the YAML or in an imported .json file, and do without it.';
  return new LoadFailure(`it needs \`${name}\`, which a web page does not have.`, help, at);
}

/** Holds esbuild to the pack's rules: its files come through its Source, and all else comes from `$host`. */
function packRules(files: PackFiles, { platform, engine }: Target): Plugin {
  const written = (path: string, contents: string): object => ({ path, namespace: HOST, pluginData: contents });
  const resolve = (specifier: string, importer: string, isStatement: boolean): object | undefined => {
    if (ENGINE.test(specifier)) return written(specifier, `export const { ${engine.join()} } = $host.engine;`);
    if (platform === 'browser' && isBuiltin(specifier)) throw needsNode(specifier);
    // A package that goes into a page finds its own files in the usual way.
    if (isInPackage(files.relative(importer))) return undefined;
    const from = files.relative(importer);
    if (specifier === '$file') return written(`$file ${from}`, `export default $host.file(${json(from)});`);
    const found = isPath(specifier) ? files.find(specifier, from) : undefined;
    if (found !== undefined) return { path: files.absolute(found) };
    const isPackage = !isPath(specifier) && isInstalled(specifier, importer);
    if (isPackage && platform === 'browser') return undefined;
    if (!isPackage && isStatement) throw missingImport(specifier);
    // A call may be inside a `try`, so it fails only when it is made.
    return written(`${from} ${specifier}`, `module.exports = $host.require(${json(specifier)}, ${json(from)});`);
  };
  const reported = <Result>(work: () => Result): Result | { errors: object[] } => {
    try {
      return work();
    } catch (detail) {
      return { errors: [{ text: 'refused', detail }] };
    }
  };
  return {
    name: 'pack',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer, kind }) =>
        reported(() => resolve(path, importer, kind === 'import-statement')),
      );
      onLoad({ filter: /./, namespace: HOST }, ({ pluginData }) => ({ contents: pluginData as string }));
      onLoad({ filter: /./ }, ({ path: absolute }) =>
        reported(() => {
          if (isInPackage(files.relative(absolute))) return undefined;
          // A path with a variable in it is matched on the disk, and comes here without having been resolved.
          const path = files.find(`./${files.relative(absolute)}`, '')!;
          const loader = loaderOf(path);
          const text = loader === 'empty' ? '' : files.text(path);
          const asksWhere =
            platform === 'node' && loader !== 'json' && Object.keys(FILE_NAMES).some((name) => text.includes(name));
          return { loader, contents: asksWhere ? `${text}\n;import $file from '$file';` : text };
        }),
      );
    },
  };
}

function exportedWords(path: string, files: PackFiles): string[] {
  const lines = files.read().includes(path) ? files.text(path).match(/^\s*export\b.*/gm) : undefined;
  return lines?.join().match(/[\w$]+/g) ?? [];
}

function failureOf({ text, location, detail }: Message, files: PackFiles, { engine, platform }: Target): Error {
  const path = files.read().find((each) => each === location?.file);
  // esbuild counts columns in bytes.
  const column = (bytes: number): number => Buffer.from(location!.lineText).subarray(0, bytes).toString().length;
  const place = (length = location?.length ?? 0): CodePlace | undefined =>
    location && path !== undefined
      ? files.placeInLine(path, location.line - 1, column(location.column), column(location.column + length))
      : undefined;
  if (detail instanceof LoadFailure) return new LoadFailure(detail.message, detail.help, place(), detail.code);
  if (detail instanceof Error) return detail;
  const [, module, name] = /^No matching export in "(?:host:)?(.*)" for import "(.*)"$/.exec(text) ?? [];
  if (module && name) {
    if (platform === 'browser' && ENGINE.test(module)) return needsNode(name, place());
    const guess = nearest(name, ENGINE.test(module) ? engine : exportedWords(module, files));
    const help = guess ? `Did you mean \`${guess}\`?` : 'Import only what it exports, by name and in braces.';
    return new LoadFailure(`\`${module}\` has no export called \`${name}\`.`, help, place());
  }
  if (path?.endsWith('.json')) return new LoadFailure(`\`${path}\` is not valid JSON: ${text}.`, 'Mend it.', place(1));
  const help = 'Look here and just before for a bracket, a quote or a comma. Types need a `.ts` file.';
  return new LoadFailure(`it has a syntax error: ${text}.`, help, place(1));
}

function pathsFrom(entry: string, { inputs }: Metafile): string[] {
  const paths = new Set([entry]);
  for (const path of paths)
    for (const each of inputs[path]?.imports ?? [])
      if (each.path in inputs && !each.path.startsWith(`${HOST}:`)) paths.add(each.path);
  return [...paths];
}

/** Builds a plugin in memory, and runs none of it. Throws a LoadFailure. */
export async function bundle(entry: string, files: PackFiles, target: Target): Promise<Bundle> {
  const attempt = async (format: 'iife' | 'esm'): Promise<Bundle> => {
    const { outputFiles, metafile } = await build({
      stdin: {
        contents: `import * as entry from ${json(`./${entry}`)}; $host.entry = entry;`,
        sourcefile: files.absolute('$entry'),
      },
      absWorkingDir: files.absolute(''),
      outfile: '$plugin.js',
      write: false,
      bundle: true,
      metafile: true,
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      format,
      platform: target.platform,
      target: 'es2022',
      supported: { 'dynamic-import': false },
      minify: target.platform === 'browser',
      treeShaking: target.platform === 'browser',
      tsconfigRaw: {},
      define: target.platform === 'node' ? FILE_NAMES : NODE_NAMES,
      plugins: [packRules(files, target)],
    });
    const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
    return { code: textOf('.js'), sourceMap: textOf('.map'), paths: pathsFrom(entry, metafile) };
  };
  const errorsOf = (failure: unknown): Message[] => (failure as Partial<BuildFailure>).errors ?? [];
  try {
    // Only an ES module may `await` at the top, and only a script may be sloppy.
    return await attempt('iife').catch((failure: unknown) => {
      if (errorsOf(failure).some(({ text }) => text.startsWith('Top-level await'))) return attempt('esm');
      throw failure;
    });
  } catch (failure) {
    const [first] = errorsOf(failure);
    throw first ? failureOf(first, files, target) : failure;
  }
}
