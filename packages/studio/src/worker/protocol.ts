import type { Hints } from '@turnwright/lsp';
import type { Listing } from '../index';
import type { ByteChanges } from '../project/content';
import type { Progress } from './context';
import type { JOBS } from './jobs';
import type { REQUESTS } from './requests';

type Calls = typeof REQUESTS & typeof JOBS;

export type RequestName = keyof typeof REQUESTS;
export type JobName = keyof typeof JOBS;
export type ParamsOf<Name extends keyof Calls> = Parameters<Calls[Name]>[1];
export type ResultOf<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

export type { Progress };

/** What a thread needs before anything else. */
export interface Setup {
  version: string;
  bundled: string[];
}

export type ToWorker =
  | { is: 'setup'; setup: Setup }
  | { is: 'files'; changes: ByteChanges; bases: Listing['bases'] }
  | { is: 'call'; id: number; name: keyof Calls; params: unknown }
  /** A message of the Language Server Protocol. */
  | { is: 'lsp'; json: string }
  /** The answer to `solve`. */
  | { is: 'solved'; id: number; hints: Hints };

export type FromWorker =
  | { is: 'result'; id: number; result: unknown }
  /** `help` is there if it was a UsageError. */
  | { is: 'failure'; id: number; message: string; help?: string }
  | { is: 'progress'; id: number; progress: Progress }
  | { is: 'lsp'; json: string }
  /** The language server wants its hints of odds from another thread, or wants them no more. */
  | { is: 'solve' | 'unsolve'; id: number };
