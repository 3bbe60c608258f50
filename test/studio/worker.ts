// The studio's requests, without a browser.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workspace } from '../../packages/lsp/src/workspace';
import { PROJECT_FOLDER as folder } from '../../packages/studio/src/project/addresses';
import { isOwn } from '../../packages/studio/src/project/content';
import { REQUESTS } from '../../packages/studio/src/worker/requests';
import { projectSource } from '../../packages/studio/src/worker/source';

export function filesIn(pack: string, prefix = ''): Record<string, string> {
  const paths = readdirSync(pack, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(yaml|svg|wav)$/.test(path),
  );
  return Object.fromEntries(
    paths.map((path) => [prefix + path.replaceAll('\\', '/'), readFileSync(join(pack, path), 'utf8')]),
  );
}

/** A project of these files, which may extend the bundled packs that are named. `edit` changes `files`. */
export function workerOn(given: Record<string, string>, bundled: string[] = []) {
  const files: Record<string, string> = {};
  let context: Promise<any> | undefined;
  const analyse = async () => {
    const bytes = new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
    const source = projectSource(bytes, {}, bundled);
    const workspace = new Workspace({ version: '0', source } as any);
    const snapshot = await workspace.snapshot(folder);
    const reading = {
      paths: Object.keys(files).filter(isOwn),
      text: (path: string) => files[path],
      bytes: (path: string) => bytes.get(path),
    };
    return { snapshot, analysis: snapshot.analysis, workspace, source, folder, isOwn, ...reading };
  };
  const put = (changes: Record<string, string | null>) => {
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) delete files[path];
      else files[path] = text;
    }
    context = undefined;
  };
  const ask = async (name: keyof typeof REQUESTS, params?: unknown): Promise<any> =>
    REQUESTS[name](await (context ??= analyse()), params as never);
  put(Object.assign({}, given, ...bundled.map((id) => filesIn(`content/${id}`, `../${id}/`))));
  return { files, put, ask, edit: async (edits: unknown[]) => put(await ask('editPack', edits)) };
}
