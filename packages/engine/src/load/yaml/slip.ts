import type { ErrorCode } from 'yaml';

/** What the YAML library says, which is for programmers. */
export interface SyntaxFailure {
  code: ErrorCode;
  message: string;
  start: number;
  end: number;
}

export interface Slip {
  start: number;
  end: number;
  message: string;
  help: string;
  /** What to write in its place, where the help knows. */
  write?: string;
  /** The value that it spoils, where the rest of the file is unharmed. */
  blank?: { start: number; end: number };
}
