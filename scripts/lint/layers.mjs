// What each part of the source may import or name, as an ESLint rule. It goes by where an import leads, so depth is no matter.
import globals from 'globals';
import { builtinModules } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES_FOLDER = fileURLToPath(new URL('../../packages', import.meta.url));

/** The other packages that each may import, and whether it knows Node or the DOM. */
const PACKAGES = {
  engine: { uses: [] },
  playtest: { uses: ['engine'] },
  player: { uses: ['engine'] },
  authoring: { uses: ['engine', 'playtest', 'player', 'web'] },
  lsp: { uses: ['engine', 'playtest', 'authoring'] },
  web: { uses: ['engine', 'player'], dom: true },
  studio: { uses: ['engine', 'playtest', 'player', 'authoring', 'lsp', 'web'], dom: true },
  terminal: { uses: ['engine', 'player'], node: true },
  cli: { uses: ['engine', 'playtest', 'player', 'authoring', 'lsp', 'web', 'studio', 'terminal'], node: true },
  vscode: { uses: [], node: true },
};

/** What each folder of the engine may import besides itself. The files at the top join the folders. */
const FOUNDATION = ['base', 'schema', 'model'];
const ENGINE = {
  base: [],
  schema: ['base'],
  model: ['base', 'schema'],
  expression: FOUNDATION,
  locales: FOUNDATION,
  load: [...FOUNDATION, 'locales'],
  core: FOUNDATION,
  link: [...FOUNDATION, 'expression'],
  runtime: FOUNDATION,
  lint: FOUNDATION,
  translation: [...FOUNDATION, 'expression', 'load', 'locales'],
  'test-section': [...FOUNDATION, 'runtime'],
  describe: [...FOUNDATION, 'core'],
  grid: ['plugin-api'],
  stage: ['plugin-api'],
};

/** The same for the command. What knows the disk prints nothing, and only a command knows every part. */
const HOST = ['flags', 'host'];
const CLI = {
  codegen: [],
  host: ['flags', 'engine', 'codegen'],
  report: HOST,
  export: HOST,
  translate: HOST,
  studio: HOST,
  options: [...HOST, 'report'],
  screens: [...HOST, 'report'],
  scaffold: [...HOST, 'report'],
  commands: [...HOST, 'codegen', 'report', 'export', 'translate', 'studio', 'options', 'screens', 'scaffold'],
  usage: [...HOST, 'commands'],
};

const FOLDERS = { engine: ENGINE, cli: CLI };

const onlyIn = (these, others) => new Set(Object.keys(these).filter((name) => !(name in others)));
const NODE_GLOBALS = onlyIn(globals.node, globals.browser).add('NodeJS');
// Node has these too, though not in every version that is supported.
const DOM_GLOBALS = onlyIn(globals.browser, globals.node).add('navigator').add('localStorage').add('sessionStorage');

/** The package of a path, and the first name below its src/. */
function placeOf(path) {
  const [name, , folder, ...below] = relative(PACKAGES_FOLDER, path).split(sep);
  return { name, folder, isAtTop: below.length === 0 };
}

function complaint(file, specifier) {
  const from = placeOf(file);
  const rules = PACKAGES[from.name];
  if (!rules) return `Say in scripts/lint/layers.mjs what packages/${from.name} may import.`;
  if (specifier.startsWith('node:') || builtinModules.includes(specifier))
    return rules.node ? undefined : `packages/${from.name} runs without Node.`;
  if (!specifier.startsWith('.')) {
    const name = specifier === 'turnwright' ? 'cli' : /^@turnwright\/([^/]+)/.exec(specifier)?.[1];
    return !name || rules.uses.includes(name) ? undefined : `packages/${from.name} does not know packages/${name}.`;
  }
  const to = placeOf(resolve(dirname(file), specifier));
  if (to.name !== from.name) return "Use one of that package's entries.";
  if (!FOLDERS[from.name] || from.isAtTop || to.folder === from.folder) return undefined;
  const allowed = FOLDERS[from.name][from.folder];
  if (!allowed) return `Say in scripts/lint/layers.mjs what ${from.folder}/ may import.`;
  return allowed.includes(to.folder)
    ? undefined
    : `${from.folder}/ may import only from: ${allowed.join(', ') || 'itself'}.`;
}

/** The engine's index brings the YAML parser, ajv and every check, which would slow each start of a game. */
function complaintOfWeight(file, specifier) {
  const isForPlay = ['player', 'terminal', 'web'].includes(placeOf(file).name);
  return isForPlay && specifier === '@turnwright/engine' && 'Import this from @turnwright/engine/play-api.';
}

function complaintOfGlobal(file, name) {
  const from = placeOf(file);
  const { node, dom } = PACKAGES[from.name] ?? {};
  if (!node && NODE_GLOBALS.has(name)) return `packages/${from.name} runs without Node.`;
  return !dom && DOM_GLOBALS.has(name) ? `packages/${from.name} runs without the DOM.` : undefined;
}

export const layers = {
  create(context) {
    const check = ({ source, importKind, exportKind }) => {
      if (typeof source?.value !== 'string') return;
      const isType = (importKind ?? exportKind) === 'type';
      const message =
        complaint(context.filename, source.value) ?? (!isType && complaintOfWeight(context.filename, source.value));
      if (message) context.report({ node: source, message });
    };
    const checkGlobals = () => {
      const { through, variables } = context.sourceCode.scopeManager.globalScope;
      for (const { identifier } of new Set([...through, ...variables.flatMap(({ references }) => references)])) {
        const message = complaintOfGlobal(context.filename, identifier.name);
        if (message) context.report({ node: identifier, message });
      }
    };
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
      'Program:exit': checkGlobals,
    };
  },
};
