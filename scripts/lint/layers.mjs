// What each part of the source may import, as an ESLint rule. It goes by where an import leads, so depth is no matter.
import { builtinModules } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES_FOLDER = fileURLToPath(new URL('../../packages', import.meta.url));

/** The other packages that each may import, and whether it may use Node's modules. */
const PACKAGES = {
  engine: { uses: [] },
  playtest: { uses: ['engine'] },
  player: { uses: ['engine'] },
  authoring: { uses: ['engine', 'playtest', 'player', 'web'] },
  lsp: { uses: ['engine', 'playtest', 'authoring'] },
  web: { uses: ['engine', 'player'] },
  studio: { uses: ['engine', 'playtest', 'player', 'authoring', 'lsp', 'web'] },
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
  if (from.name !== 'engine' || from.isAtTop || to.folder === from.folder) return undefined;
  const allowed = ENGINE[from.folder];
  if (!allowed) return `Say in scripts/lint/layers.mjs what ${from.folder}/ may import.`;
  return allowed.includes(to.folder)
    ? undefined
    : `${from.folder}/ may import only from: ${allowed.join(', ') || 'itself'}.`;
}

export const layers = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && complaint(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
