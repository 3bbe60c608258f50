import { STAMP_HEADER, VERSION_REASONS } from '@turnwright/studio';
import { MOST_PROJECT_BYTES, projectInZip } from '@turnwright/studio/project/zip';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { inPlainWords } from '../host/system-errors';
import { DiskHome, type DiskProject } from './disk-home';
import { Forbidden } from './pack-folder';

interface Call {
  home: DiskHome;
  project(): DiskProject;
  query(name: string): string;
  body: Buffer;
  /** The stamp of the file that a write means to replace. */
  expected: string | undefined;
}

interface Reply {
  status?: number;
  type?: string;
  body?: string | Uint8Array;
  stamp?: string;
}

const HEADERS = {
  'cache-control': 'no-store',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
};

const json = (data: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(data) });
const words = (status: number, body: string): Reply => ({ status, type: 'text/plain; charset=utf-8', body });

function write({ project, query, expected }: Call, bytes: Buffer | null): Reply {
  const written = project().own.write(query('path'), bytes, expected);
  return written === 'outdated' ? { status: 409 } : written;
}

/** The other side of the studio's homes/server-home.ts. */
const ROUTES: Record<string, (call: Call) => Reply | void> = {
  'GET projects': ({ home }) => json(home.projects()),
  'POST projects': ({ home, query, body }) => json(home.create(query('name'), projectInZip(body).files)),
  'GET project': ({ project }) => json({ summary: project().summary, identity: project().own.folder }),
  'GET files': ({ project }) => json(project().list()),
  'GET file': ({ project, query }) => {
    const file = project().read(query('path'));
    return file ? { body: file.bytes, stamp: file.stamp } : words(404, 'There is no such file.');
  },
  'PUT file': (call) => write(call, call.body),
  'DELETE file': (call) => write(call, null),
  'GET versions': ({ project }) => json(project().versions.list()),
  'POST versions': ({ project, query, body }) =>
    project().versions.keep(query('path'), VERSION_REASONS.find((each) => each === query('reason')) ?? 'edited', body),
  'GET version': ({ project, query }) => ({ body: project().versions.read(query('id')) }),
  'DELETE version': ({ project, query }) => project().versions.remove(query('id')),
};

/** Any page in the browser can send requests to this port, and so can any user of this computer. */
function isAllowed({ headers: { host, origin }, socket }: IncomingMessage, given: string, token: string): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  const isOwnPage = origin === undefined || origin === `http://${host}`;
  return hosts.includes(host ?? '') && isOwnPage && a.length === b.length && timingSafeEqual(a, b);
}

async function answer(request: IncomingMessage, token: string, home: DiskHome, page: string): Promise<Reply> {
  const [, given = '', route = '', search] = /^\/([^/?]*)\/([^?]*)(?:\?(.*))?$/.exec(request.url ?? '') ?? [];
  if (!isAllowed(request, given, token))
    return words(403, 'This is not the studio’s address. Open the whole address that `turnwright studio` printed.');
  if (route === '' && request.method === 'GET') return { type: 'text/html; charset=utf-8', body: page };
  const handle = ROUTES[`${request.method} ${route}`];
  if (!handle) return words(404, 'There is nothing at this address.');
  if (request.headers['transfer-encoding'] || Number(request.headers['content-length']) > MOST_PROJECT_BYTES)
    return words(413, 'That is larger than a whole project may be.');

  const query = (name: string): string => new URLSearchParams(search).get(name) ?? '';
  const expected = (request.headers[STAMP_HEADER] as string) || undefined;
  try {
    const body = await buffer(request);
    return handle({ home, project: () => home.project(query('project')), query, body, expected }) ?? {};
  } catch (error) {
    const subject = route.startsWith('version') ? 'An earlier version' : query('path') || 'The project';
    const message = `${subject} cannot be ${request.method === 'GET' ? 'read' : 'written'}: ${inPlainWords(error)}.`;
    return words(error instanceof Forbidden ? 400 : 500, message);
  }
}

/** Serves the page and the packs in `root` to this computer alone. Rejects if the port cannot be had. */
export async function serveStudio(
  root: string,
  page: string,
  port: number,
): Promise<{ server: Server; address: string }> {
  const [token, home] = [randomBytes(16).toString('hex'), new DiskHome(root)];
  const server = createServer(async (request, response) => {
    const { status = 200, type = 'application/octet-stream', body, stamp } = await answer(request, token, home, page);
    response.writeHead(status, { ...HEADERS, 'content-type': type, ...(stamp && { [STAMP_HEADER]: stamp }) }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/` };
}
