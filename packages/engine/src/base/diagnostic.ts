import type { AnyCode, DiagnosticCode } from './codes';
import type { Span } from './span';
import { didYouMean, quote } from './words';

/** A place in a file. Lines and columns count from 1, and the end is the position after the last character. */
export interface Place {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** The line that the place starts on, or the part of a long line around it. */
  excerpt: string;
  /** The column at which `excerpt` starts, where that is not 1. */
  excerptColumn?: number;
}

export type Severity = 'error' | 'warning';

/** One problem: what is wrong, where, and what to write. */
export interface Diagnostic extends Place {
  severity: Severity;
  /** Stable from release to release, such as `unknown-key`. */
  code: AnyCode;
  message: string;
  help: string;
  /** Other places that take part, such as the first of two definitions. */
  related?: (Place & { message: string })[];
}

/** A help line that knows what to write, so that an editor can do it. */
export interface Advice {
  readonly line: string;
  readonly write: string;
  /** What that replaces, if not the place of the problem. */
  readonly over?: Span;
}

export type Help = string | Advice;

export const lineOf = (help: Help): string => (typeof help === 'string' ? help : help.line);
export const suggesting = (name: string, more = ''): Advice => ({
  line: `${didYouMean(name)} ${more}`.trim(),
  write: name,
});

/** A help line that shows what to write between two stretches of words. */
export function writing(before: string, write: string, after = '.', over?: Span): Advice {
  return { line: `${before} ${quote(write)}${after}`.trimStart(), write, over };
}

// Kept beside a diagnostic, whose own keys are the documented JSON.
const spans = new WeakMap<Place, Span>();
const fixes = new WeakMap<Diagnostic, { at: Span; text: string }>();

/** Where a diagnostic from `diagnose`, or one of its `related`, stands. Its `file` is only a name for people. */
export const spanOf = (place: Place): Span => spans.get(place)!;

/** The edit that a diagnostic's help asks for, where it knows one. */
export const fixOf = (diagnostic: Diagnostic): { at: Span; text: string } | undefined => fixes.get(diagnostic);

/** A diagnostic before its spans are turned into lines and columns. */
export interface Problem {
  code: DiagnosticCode;
  at: Span;
  message: string;
  help: string;
  related?: { at: Span; message: string }[];
}

const EXCERPT_LENGTH = 240;

export function placeOf(span: Span): Place {
  const { line, column } = span.file.position(span.start);
  const end = span.file.position(Math.max(span.start, span.end));
  const whole = span.file.line(line);
  const skipped = whole.length > EXCERPT_LENGTH ? Math.max(0, column - EXCERPT_LENGTH / 4) : 0;
  return {
    file: span.file.path,
    line,
    column,
    endLine: end.line,
    endColumn: end.column,
    excerpt: whole.slice(skipped, skipped + EXCERPT_LENGTH),
    ...(skipped > 0 && { excerptColumn: skipped + 1 }),
  };
}

export type Advised = Omit<Problem, 'help'> & { help: Help };

function placed<About extends object>(about: About, at: Span): About & Place {
  const place = { ...about, ...placeOf(at) };
  spans.set(place, at);
  return place;
}

export function diagnose({ code, at, message, help, related }: Advised, severity: Severity = 'error'): Diagnostic {
  const diagnostic: Diagnostic = placed({ severity, code, message, help: lineOf(help) }, at);
  if (related) diagnostic.related = related.map((other) => placed({ message: other.message }, other.at));
  if (typeof help !== 'string') fixes.set(diagnostic, { at: help.over ?? at, text: help.write });
  return diagnostic;
}
