import { nearest, type ImportedPlugin, type PackOutline, type PluginRequest, type Source } from '@turnwright/engine';
import { posix } from 'node:path';
import * as turnwright from '../../engine';
import { bundle } from './bundle';
import { checkOnce } from './cache';
import { isDeclarations, isTypeScript, PackFiles } from './pack-files';
import { LoadFailure, problemOf, type CodePlace, type CodeProblem } from './problems';
import { Script } from './script';

const UNSEEDED =
  /\b(Math(\??\.random\b|\[['"]random['"]\])|random\s*}\s*=\s*Math\b|(Date|performance)\.now\b|new Date\(\s*\)|process\.hrtime\b|(randomInt|randomBytes|randomFillSync|randomUUID|getRandomValues)(?=\())/g;
const EXPORT = /(?<!\/\/.*)\b(export default\b|(module\.exports|exports\.default)(?=\s*=))/;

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

/** Checks each TypeScript file that has been read, unless the check of another has covered it. */
async function checkTypes(files: PackFiles, outline: () => PackOutline | undefined): Promise<CodeProblem[]> {
  const errors: CodeProblem[] = [];
  const unchecked = new Set(files.read().filter(isTypeScript));
  for (const path of unchecked) {
    const check = await checkOnce(path, files, outline());
    for (const [covered] of check.inputs) unchecked.delete(covered);
    errors.push(...check.errors);
  }
  return errors;
}

function exportedAt(path: string, files: PackFiles): CodePlace {
  const { index = 0, 0: words = '' } = EXPORT.exec(files.text(path)) ?? {};
  return files.place(path, index, index + words.length);
}

function chanceWarning(at: CodePlace, plugin: string): CodeProblem {
  const name = at.text.slice(at.start, at.end).replace(/.*Math$/, 'Math.random');
  return {
    severity: 'warning',
    code: 'plugin-chance',
    message: `The plugin ${plugin} uses \`${name}\`, which no seed decides, so undo, replay and exact odds may go wrong.`,
    help: 'Take chance from `play.dice` (`int`, `chance` or `weighted`), and count time in a variable.',
    at,
  };
}

/** Builds, checks and runs a pack's plugin file. It writes nothing into the pack. */
export async function importPlugin(source: Source, request: PluginRequest): Promise<ImportedPlugin> {
  const path = posix.normalize(request.path);
  const name = `\`./${path}\``;
  const files = new PackFiles(source, request.folder);
  let script: Script | undefined;
  try {
    checkEntry(path, files);
    const building = bundle(path, files, { platform: 'node', engine: Object.keys(turnwright) });
    // Where TypeScript meets the same mistake, its message is the one to give.
    script = await building.then((built) => new Script(built, files)).catch(() => undefined);
    let typeErrors = await checkTypes(files, () => request.outline());
    // The kinds that a plugin declares are part of the pack's types, and only running its file tells what they are.
    if (typeErrors.length > 0 && script?.bundle.paths.some((each) => /\bkinds\s*[:,}]/.test(files.text(each)))) {
      const draft = await script.run(turnwright).catch(() => undefined);
      if (draft) typeErrors = await checkTypes(files, () => request.outline(draft));
    }
    if (typeErrors.length > 0)
      return {
        problems: typeErrors.map((error) => ({ ...error, message: `The plugin ${name} has ${error.message}` })),
      };

    const running = (script ??= new Script(await building, files));
    const plugin = await running.run(turnwright);
    const at = exportedAt(path, files);
    // A script that exports nothing has an empty `module.exports`.
    if (at.end === 0 ? Object.keys(Object(plugin)).length === 0 : plugin === undefined) {
      const isScript = !isTypeScript(path) && !/^\s*(import|export)\b/m.test(at.text);
      const help = `End it with \`${isScript ? 'module.exports =' : 'export default'} definePlugin({ ... })\`.`;
      throw new LoadFailure('it has no default export.', help, at);
    }
    return {
      plugin,
      at,
      problems: running.find(UNSEEDED).map((place) => chanceWarning(place, name)),
      code: running.bundle.paths.map((each) => files.text(each)).join('\0'),
      trace: (error) => running.trace(error),
    };
  } catch (error) {
    // Anything else has no place of its own, and the engine reports it where the pack names the plugin.
    if (!(error instanceof Error)) throw error;
    return { problems: [problemOf(error, name, script?.trace(error))] };
  }
}
