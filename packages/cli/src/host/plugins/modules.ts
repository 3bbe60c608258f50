import { nearest } from '@turnwright/engine';
import * as engine from '@turnwright/engine';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import * as turnwright from '../../index';
import { isPath, isTypeScript, type PackFiles } from './pack-files';
import { LoadFailure, type CodePlace } from './problems';
import { Script } from './script';
import { IMPORT_META, type Import } from './syntax';

type Exports = Record<string, unknown>;

interface Module {
  exports: Exports;
  isDone: boolean;
}

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname', IMPORT_META];

/** The running engine itself, so that a plugin's `Fault` is the engine's. */
function ownModule(specifier: string): Exports | undefined {
  const module = specifier === 'turnwright' ? turnwright : specifier === 'turnwright/engine' ? engine : undefined;
  return module && { ...module };
}

export function missingImport(specifier: string, at?: CodePlace): LoadFailure {
  const help = isPath(specifier)
    ? 'Check the spelling. The path starts from the file that imports it.'
    : "A plugin can import `turnwright`, Node's modules, and files of its pack, whose paths start with `./`.";
  return new LoadFailure(`\`${specifier}\` cannot be found.`, help, at);
}

function compile({ body, syntax }: Script, filename: string): (...args: unknown[]) => unknown {
  const wrapped = (before: string, after: string): ReturnType<typeof compile> =>
    compileFunction(`${before}\n${body}\n${after}`, PARAMETERS, { filename, lineOffset: -1 }) as never;
  if (!syntax.isModule) return wrapped('', '');
  try {
    return wrapped('(function () {', '})();');
  } catch {
    // The syntax has been checked, so there is an `await` at the top.
    return wrapped('return (async function () {', '})();');
  }
}

/** Runs the files of one plugin, each once. */
export class Modules {
  private readonly modules = new Map<string, Module>();
  private readonly entered = new Set<string>();

  constructor(
    private readonly files: PackFiles,
    private readonly scripts: Map<string, Script>,
  ) {}

  /** Runs a file after those that it imports. */
  async import(path: string): Promise<void> {
    const script = this.scripts.get(path);
    if (!script || this.entered.has(path)) return;
    this.entered.add(path);
    for (const each of script.syntax.imports) if (each.isStatic) await this.link(each, script);
    if (!this.modules.has(path)) await this.run(script);
  }

  exportsOf(path: string): unknown {
    return this.modules.get(path)?.exports;
  }

  /** The innermost place in the plugin's files that an error's stack has. */
  trace(error: unknown): CodePlace | undefined {
    const { stack } = Object(error) as { stack?: unknown };
    for (const frame of typeof stack === 'string' ? stack.split('\n') : []) {
      const [, file = '', line, column = 1] = /^(.*?):(\d+)(?::(\d+))?\)?$/.exec(frame) ?? [];
      const script = [...this.scripts.values()].find(({ path }) => file.endsWith(this.files.absolute(path)));
      if (script) return script.placeOfFrame([Number(line) - 1, Number(column) - 1]);
    }
    return undefined;
  }

  /** Loads what an `import` statement names, and checks its names as an ES module's would be. */
  private async link({ specifier, names, ...range }: Import, script: Script): Promise<void> {
    const path = isPath(specifier) ? this.files.find(specifier, script.path) : undefined;
    if (path !== undefined) await this.import(path);
    else this.require(specifier, script.path, script.placeOf(range));
    const module = path !== undefined && this.scripts.get(path)?.syntax.isModule ? this.modules.get(path) : undefined;
    const known = module?.isDone ? module.exports : ownModule(specifier);
    const missing = known && names.find(({ name }) => !Object.hasOwn(known, name));
    if (!missing) return;
    const guess = nearest(missing.name, Object.keys(known));
    const help = guess ? `Did you mean \`${guess}\`?` : 'Import only what it exports, by name and in braces.';
    throw new LoadFailure(`\`${specifier}\` has no export called \`${missing.name}\`.`, help, script.placeOf(missing));
  }

  private require(specifier: string, from: string, at?: CodePlace): unknown {
    if (!isPath(specifier)) {
      try {
        return ownModule(specifier) ?? createRequire(this.files.absolute(from))(specifier);
      } catch (error) {
        const isMissing = /^(MODULE_NOT_FOUND|ERR_UNKNOWN_BUILTIN)/.test((error as { code?: string }).code ?? '');
        throw isMissing ? missingImport(specifier, at) : error;
      }
    }
    const path = this.files.find(specifier, from);
    if (path === undefined) throw missingImport(specifier);
    if (!this.modules.has(path)) {
      if (path.endsWith('.json')) this.modules.set(path, { exports: this.readJson(path), isDone: true });
      else if (isTypeScript(path) && !this.scripts.has(path))
        throw new LoadFailure(`\`${specifier}\` has not been compiled.`, 'Name it in an `import` statement.');
      else void this.run(this.scripts.get(path) ?? new Script(path, this.files));
    }
    return this.modules.get(path)!.exports;
  }

  private readJson(path: string): Exports {
    try {
      return JSON.parse(this.files.text(path)) as Exports;
    } catch (error) {
      const reason = `\`${path}\` is not valid JSON: ${(error as Error).message}`;
      throw new LoadFailure(reason, 'Mend the file.', this.files.place(path, 0, 0));
    }
  }

  /** Gives a promise only for a file with an `await` at the top. */
  private run(script: Script): Promise<void> | void {
    const { path } = script;
    const module: Module = { exports: {}, isDone: false };
    this.modules.set(path, module);
    this.scripts.set(path, script);
    const filename = this.files.absolute(path);
    const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
    const require = (specifier: string): unknown => this.require(specifier, path);
    const body = compile(script, filename);
    const result = body.call(module.exports, module.exports, require, module, filename, meta.dirname, meta);
    const finish = (): void => void (module.isDone = true);
    return result instanceof Promise ? result.then(finish) : finish();
  }
}
