// Installs the package outside the checkout and uses it as its users do.
// With --git, it also installs the last commit from a git URL, into a project and globally.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'turnwright-package-'));
const INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];

const PROGRAM = `
import { Game, loadPack, type View } from 'turnwright';
import * as engine from 'turnwright/engine';

const { pack } = await loadPack('zoo');
const view: View = Game.start(pack!, { seed: 1 }).view();
if (view.prompt === undefined || engine.Game !== Game) throw new Error('The game did not start.');

export function mistakes(): void {
  // @ts-expect-error: a seed is a number
  Game.start(pack!, { seed: 'one' });
  // @ts-expect-error: the compiled content is internal
  void pack!.program;
  // @ts-expect-error: this class is exported as a type alone
  void engine.Node;
}
`;

function run(command, args, { cwd = scratch, input = '', status = 0 } = {}) {
  const env = { ...process.env, XDG_CACHE_HOME: join(scratch, 'cache') };
  const result = spawnSync(command, args, { cwd, input, env, encoding: 'utf8', maxBuffer: 1 << 28 });
  const said = result.error?.message ?? result.stdout + result.stderr;
  assert.equal(result.status, status, `${command} ${args.join(' ')} should exit with ${status}:\n${said}`);
  return result.stdout;
}

const lastView = (output) => JSON.parse(output.trim().split('\n').at(-1));

function checkLockFile() {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  const located = Object.values(packages).flatMap(({ resolved, link }) => (resolved && !link ? resolved : []));
  assert.deepEqual(located, [], 'The lock file must name no registry.');
}

/** Each bundled library ships with its licence, and is listed for audits at the version that package.json asks for. */
function checkLicences(installed) {
  const read = (path) => readFileSync(join(installed, path), 'utf8');
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  const asked = { ...dependencies, ...devDependencies };
  const licences = read('dist/LICENSES.txt').split('\n');
  const listed = JSON.parse(read('dist/bundled.cdx.json')).components.map(({ name, version }) => `${name} ${version}`);
  for (const library of listed) assert.ok(licences.includes(library), library);
  for (const name of ['yaml', 'ajv', 'commander', 'preact']) assert.ok(listed.includes(`${name} ${asked[name]}`), name);
}

function checkGames(command) {
  const games = readdirSync(join(root, 'content'));
  assert.ok(games.includes('zoo'));
  for (const game of games) assert.ok(lastView(run(command, ['play', game, '--json', '--seed', '1'])).prompt, game);
}

function checkTypes(project) {
  writeFileSync(join(project, 'program.ts'), PROGRAM);
  for (const [module, moduleResolution] of [
    ['NodeNext', 'NodeNext'],
    ['ESNext', 'Bundler'],
  ]) {
    const compilerOptions = { module, moduleResolution, strict: true, target: 'ES2022', lib: ['ES2022'], types: [] };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts'] }));
    run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '--project', project]);
  }
  run(process.execPath, ['program.js'], { cwd: project });

  const dist = join(project, 'node_modules/turnwright/dist');
  for (const name of readdirSync(dist).filter((each) => each.endsWith('.d.ts'))) {
    const leak = /\b(class|interface|type) (Machine|Program|Vocabulary|Problems)\b|@internal/;
    assert.equal(leak.exec(readFileSync(join(dist, name), 'utf8'))?.[0], undefined, `${name} shows an internal.`);
  }
}

/** The pack is not inside any project, so it has no node_modules and no package.json above it. */
function checkPlugin(command) {
  const pack = mkdtempSync(join(scratch, 'pack-'));
  cpSync(join(root, 'docs/examples/weather'), pack, { recursive: true });
  const files = readdirSync(pack);
  run(command, ['validate', pack], { status: 1 });
  run(command, ['validate', pack, '--allow-plugins', '--strict']);
  const played = run(command, ['play', pack, '--allow-plugins', '--json'], { input: 'sun\n' });
  assert.equal(lastView(played).variables.day, 2);
  const simulated = run(command, ['simulate', pack, '--allow-plugins', '--runs=2000', '--jobs=2', '--format=json']);
  assert.equal(JSON.parse(simulated).runs, 2000);
  assert.match(run(command, ['types', pack, '--allow-plugins']), /\bday: number;/);
  run(command, ['export', pack, '--allow-plugins', '--out', `${pack}.html`]);
  assert.match(readFileSync(`${pack}.html`, 'utf8'), /unknown-sky[^]*MIT License/);
  assert.deepEqual(readdirSync(pack), files);

  const plugin = join(pack, 'weather.ts');
  const sound = `import { EOL } from 'node:os';\nEOL.trim();\n${readFileSync(plugin, 'utf8')}`;
  writeFileSync(plugin, sound.replace("variable('day')", "variable('dya')"));
  const report = run(command, ['validate', pack, '--allow-plugins', '--format', 'json'], { status: 1 });
  assert.deepEqual(
    JSON.parse(report).diagnostics.map(({ code, help }) => [code, help]),
    [['plugin-type', 'Did you mean `day`?']],
  );
}

async function checkStudio(command) {
  const folder = mkdtempSync(join(scratch, 'studio-'));
  run(command, ['studio', '--out', 'studio.html'], { cwd: folder });
  assert.match(readFileSync(join(folder, 'studio.html'), 'utf8'), /"home":"browser"[^]*@codemirror\/view/);
  const server = spawn(command, ['studio', '--port', '0', '--no-open'], { cwd: folder });
  try {
    const [address] = /http\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])));
    assert.match(await (await fetch(address)).text(), /"home":"server"/);
  } finally {
    server.kill();
  }
}

async function checkInProject(name, specifier) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run('npm', [...INSTALL, specifier], { cwd: project });
  const command = join(project, 'node_modules/.bin/turnwright');
  checkGames(command);
  checkLicences(join(project, 'node_modules/turnwright'));
  checkTypes(project);
  checkPlugin(command);
  await checkStudio(command);
  console.log(`The package works when it is installed from ${name}.`);
}

function checkGlobally(url) {
  const prefix = join(scratch, 'global');
  run('npm', [...INSTALL, '--global', '--install-links', '--prefix', prefix, url]);
  checkGames(join(prefix, 'bin/turnwright'));
  checkPlugin(join(prefix, 'bin/turnwright'));
  console.log('The package works when it is installed globally.');
}

try {
  checkLockFile();
  const [{ filename }] = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', scratch], { cwd: root }));
  await checkInProject('tarball', join(scratch, filename));
  if (process.argv.includes('--git')) {
    const url = `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;
    await checkInProject('git', url);
    checkGlobally(url);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
