import { STAMP_HEADER, type Listing, type ProjectSummary, type Version } from '../index';
import { zipOf } from '../project/zip';
import type { Home, ProjectStore } from './home';

const STOPPED = 'The studio’s server has stopped, or cannot be reached.';
/** A server that is suspended takes a request and never answers. */
const PATIENCE = 20_000;
const [MISSING, OUTDATED] = [404, 409];

/** The address is relative, so it carries the token. Any failure but the `allowed` one throws the server's words. */
async function call(
  route: string,
  query: Record<string, string>,
  init: RequestInit = {},
  allowed = 0,
): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(`${route}?${new URLSearchParams(query)}`, { ...init, signal }).catch(
    (cause: unknown) => {
      throw new Error(STOPPED, { cause });
    },
  );
  if (response.ok || response.status === allowed) return response;
  // A server that was started again has another token.
  throw new Error(response.status === 403 ? STOPPED : await response.text());
}

const json = async <Data>(response: Promise<Response>): Promise<Data> => (await response).json() as Promise<Data>;
const bytesIn = async (response: Response): Promise<Uint8Array> => new Uint8Array(await response.arrayBuffer());

async function open(project: string): Promise<ProjectStore> {
  return {
    ...(await json<{ summary: ProjectSummary; identity: string }>(call('project', { project }))),
    list: () => json<Listing>(call('files', { project })),
    async read(path) {
      const response = await call('file', { project, path }, {}, MISSING);
      return response.ok ? { bytes: await bytesIn(response), stamp: response.headers.get(STAMP_HEADER)! } : undefined;
    },
    async write(path, bytes, expected = '') {
      const init = { method: bytes ? 'PUT' : 'DELETE', body: bytes as BodyInit, headers: { [STAMP_HEADER]: expected } };
      const response = await call('file', { project, path }, init, OUTDATED);
      return response.ok ? { stamp: response.headers.get(STAMP_HEADER) ?? undefined } : 'outdated';
    },
    versions: {
      list: () => json<Version[]>(call('versions', { project })),
      read: async (id) => bytesIn(await call('version', { project, id })),
      keep: async (path, reason, bytes) =>
        void (await call('versions', { project, path, reason }, { method: 'POST', body: bytes as BodyInit })),
      remove: async (id) => void (await call('version', { project, id }, { method: 'DELETE' })),
    },
  };
}

/** The packs in the folder that `turnwright studio` was given. */
export const serverHome: Home = {
  projects: () => json(call('projects', {})),
  open,
  create: (name, _, files) => json(call('projects', { name }, { method: 'POST', body: zipOf(files) as BodyInit })),
};
