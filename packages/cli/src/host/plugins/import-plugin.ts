import { nearest, type ImportedPlugin, type PackOutline, type PluginRequest, type Source } from '@turnwright/engine';
import { posix } from 'node:path';
import { compileOnce } from './cache';
import { missingImport, Modules } from './modules';
import { isDeclarations, isPath, isTypeScript, PackFiles } from './pack-files';
import { LoadFailure, type CodeProblem } from './problems';
import { Script, type Generated } from './script';

/** All the files of a plugin, read and compiled. None has run. */
interface Build {
  scripts: Map<string, Script>;
  /** With the files of data that they import. */
  paths: Set<string>;
  typeErrors: CodeProblem[];
}

async function build(entry: string, files: PackFiles, outline: () => PackOutline | undefined): Promise<Build> {
  const result: Build = { scripts: new Map(), paths: new Set([entry]), typeErrors: [] };
  const compiled = new Map<string, Generated>();
  for (const path of result.paths) {
    if (path.endsWith('.json')) continue;
    if (isTypeScript(path) && !compiled.has(path)) {
      const { outputs, errors } = await compileOnce(path, files, outline());
      for (const [each, output] of outputs) compiled.set(each, output);
      result.typeErrors.push(...errors);
    }
    try {
      const script = new Script(path, files, compiled.get(path));
      result.scripts.set(path, script);
      for (const each of script.syntax.imports.filter(({ specifier }) => isPath(specifier))) {
        const found = files.find(each.specifier, path, script.placeOf(each));
        if (found !== undefined) result.paths.add(found);
        else if (each.isStatic) throw missingImport(each.specifier, script.placeOf(each));
      }
    } catch (error) {
      // TypeScript has reported the same mistake.
      if (result.typeErrors.length === 0) throw error;
    }
  }
  return result;
}

function checkEntry(path: string, files: PackFiles): void {
  if (isDeclarations(path))
    throw new LoadFailure('it holds only declarations.', 'Take it out of `plugins`.', undefined, 'unknown-plugin');
  if (files.exists(path)) return;
  const guess = nearest(posix.basename(path), files.neighbours(path));
  const help = guess
    ? `Did you mean \`./${posix.join(posix.dirname(path), guess)}\`?`
    : "Check the spelling. The path starts from the pack's folder.";
  throw new LoadFailure('there is no such file.', help, undefined, 'unknown-plugin');
}

async function defaultExport(script: Script, modules: Modules): Promise<unknown> {
  await modules.import(script.path);
  const exports = modules.exportsOf(script.path);
  const isWhole = !Object(exports).__esModule && (script.syntax.exported || Object.keys(Object(exports)).length > 0);
  const plugin = Object(exports).default ?? (isWhole ? exports : undefined);
  if (plugin !== undefined) return plugin;
  const form = script.syntax.isModule || isTypeScript(script.path) ? 'export default' : 'module.exports =';
  const at = script.placeOf(script.syntax.exported ?? { start: 0, end: 0 });
  throw new LoadFailure('it has no default export.', `End it with \`${form} definePlugin({ ... })\`.`, at);
}

/** The kinds that a plugin declares are part of the pack's types, and only running its file tells what they are. */
async function withOwnKinds(first: Build, { path, outline }: PluginRequest, files: PackFiles): Promise<Build> {
  if (![...first.paths].some((each) => /\bkinds\s*[:,}]/.test(files.text(each)))) return first;
  try {
    const plugin = await defaultExport(first.scripts.get(path)!, new Modules(files, new Map(first.scripts)));
    return await build(path, files, () => outline(plugin));
  } catch {
    return first;
  }
}

function chanceWarnings(script: Script, plugin: string): CodeProblem[] {
  return script.syntax.unseeded.map(({ name, ...range }) => ({
    severity: 'warning',
    code: 'plugin-chance',
    message: `The plugin ${plugin} uses \`${name}\`, which no seed decides, so undo, replay and exact odds may go wrong.`,
    help: 'Take chance from `play.dice` (`int`, `chance` or `weighted`), and count time in a variable.',
    at: script.placeOf(range),
  }));
}

function problemOf(error: Error, plugin: string, modules: Modules | undefined): CodeProblem {
  const failure = error instanceof LoadFailure ? error : undefined;
  return {
    severity: 'error',
    code: failure?.code ?? 'plugin-error',
    message: `The plugin ${plugin} could not be loaded: ${error.message}`,
    help: failure?.help ?? 'Mend the plugin, or take it out of `plugins`.',
    at: failure?.at ?? modules?.trace(error),
  };
}

/** Checks, compiles and runs a pack's plugin file. It writes nothing into the pack. */
export async function importPlugin(source: Source, asked: PluginRequest): Promise<ImportedPlugin> {
  const request = { ...asked, path: posix.normalize(asked.path) };
  const { path } = request;
  const name = `\`./${path}\``;
  const files = new PackFiles(source, request.folder);
  let modules: Modules | undefined;
  try {
    checkEntry(path, files);
    let built = await build(path, files, () => request.outline());
    if (built.typeErrors.length > 0) built = await withOwnKinds(built, request, files);
    const { scripts, paths, typeErrors } = built;
    if (typeErrors.length > 0)
      return {
        problems: typeErrors.map((error) => ({ ...error, message: `The plugin ${name} has ${error.message}` })),
      };

    const entry = scripts.get(path)!;
    const running = (modules = new Modules(files, scripts));
    return {
      plugin: await defaultExport(entry, running),
      at: entry.placeOf(entry.syntax.exported ?? { start: 0, end: 0 }),
      problems: [...scripts.values()].flatMap((script) => chanceWarnings(script, name)),
      code: [...new Set([...paths, ...scripts.keys()])].map((each) => files.text(each)).join('\0'),
      trace: (error) => running.trace(error),
    };
  } catch (error) {
    // Anything else has no place of its own, and the engine reports it where the pack names the plugin.
    if (!(error instanceof Error)) throw error;
    return { problems: [problemOf(error, name, modules)] };
  }
}
