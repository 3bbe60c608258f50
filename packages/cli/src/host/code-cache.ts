// Most of a start would go on compiling the program, so it runs from V8's code cache, which the build makes. Node 22
// has `module.enableCompileCache` for this, but that writes files as it runs, and Node 20 has nothing.
import type { Script } from 'node:vm';

// An `import` would have these modules load all that they put off, such as their streams.
const { readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const { join } = process.getBuiltinModule('node:path');
const vm = process.getBuiltinModule('node:vm');

/** Runs the CommonJS files of one folder. Each has a hash of its content in its name, which ties its cache to it. */
export class CachedCode {
  private readonly modules = new Map<string, { script: Script; exports: unknown }>();

  constructor(private readonly folder: string) {}

  require(name: string): unknown {
    const known = this.modules.get(name);
    if (known) return known.exports;
    const filename = join(this.folder, name);
    const module = { script: this.compile(name), exports: {} };
    this.modules.set(name, module);
    const outside = createRequire(filename);
    const require = (id: string): unknown => (id.startsWith('./') ? this.require(id.slice(2)) : outside(id));
    module.script.runInThisContext()(module.exports, require, module, filename, this.folder);
    return module.exports;
  }

  /** Writes a file's cache, with each of its functions that has run so far. */
  save(name: string): void {
    const script = this.modules.get(name)?.script ?? this.compile(name);
    writeFileSync(this.cacheOf(name), script.createCachedData());
  }

  private cacheOf(name: string): string {
    return join(this.folder, `${name}.${process.version}-${process.platform}-${process.arch}.cache`);
  }

  private compile(name: string): Script {
    const filename = join(this.folder, name);
    const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    try {
      // V8 compiles the text as usual if the cache is cut short, or was made under other flags.
      return new vm.Script(code, { filename, cachedData: readFileSync(this.cacheOf(name)) });
    } catch {
      return new vm.Script(code, { filename });
    }
  }
}
