import type { Span } from '../base/span';
import type { PluginUse } from './vocabulary';

/** The use of a plugin whose source may be known. */
export interface TracedUse extends PluginUse {
  /** The place in the plugin's own files at which an error was thrown. */
  trace?(error: unknown): Span | undefined;
}

/** The message of whatever a plugin threw, which need not be an Error. */
export function reasonOf(error: unknown): string {
  try {
    const { message } = Object(error) as { message?: unknown };
    if (typeof message === 'string' && message) return message;
    return typeof error === 'object' && !(error instanceof Error) ? JSON.stringify(error) : String(error);
  } catch {
    return 'it threw something that cannot be shown';
  }
}
