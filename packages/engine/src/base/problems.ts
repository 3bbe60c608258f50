import type { DiagnosticCode } from './codes';
import { definableNames } from './definable';
import {
  diagnose,
  lineOf,
  suggesting,
  type Advised,
  type Diagnostic,
  type Help,
  type Problem,
  type Severity,
} from './diagnostic';
import type { Node } from './node';
import type { Span } from './span';
import { nearest, oneOf } from './words';

/** Thousands of unknown names among thousands of known ones would otherwise take minutes. */
const COMPARISONS = 2_000_000;

/** Reports how a node breaks a schema, and gives it mended. `subject` is how a message names the node. */
export type Judge = (node: Node, schema: object, problems: Problems, subject?: string) => Node;

/** Collects the problems of one load, each once. */
export class Problems {
  errorCount = 0;
  /** Set where this very content has been held to its schemas before. */
  fitsSchemas = false;
  /** Set where an author is to hear of the problems. Without it, a schema's rules are only named. */
  judge?: Judge;
  /** Told of each node that is checked against a schema, for an editor that offers keys. */
  onCheck?(node: Span, schema: object): void;
  private readonly found = new Map<string, Diagnostic>();
  private readonly unreadWords = new Set<string>();
  private comparisons = 0;
  private isLenient = false;
  private isQuiet = false;
  private context: Problem['related'];

  /** An empty collection with the same judge, for more content of the same pack. */
  fresh(): Problems {
    return Object.assign(new Problems(), { judge: this.judge });
  }

  error(code: DiagnosticCode, at: Span, message: string, help: Help, related?: Problem['related']): void {
    this.add({ code, at, message, help, related }, 'error');
  }

  warning(code: DiagnosticCode, at: Span, message: string, help: Help, related?: Problem['related']): void {
    this.add({ code, at, message, help, related }, 'warning');
  }

  add(problem: Advised, given: Severity = 'error'): void {
    if (this.isQuiet) return;
    const severity = this.isLenient ? 'warning' : given;
    if (severity === 'error') this.errorCount++;
    const key = `${problem.at.file.path}:${problem.at.start}:${problem.code}:${problem.message}`;
    const earlier = this.found.get(key)?.severity;
    if (earlier === 'error' || earlier === severity) return;
    this.found.set(key, diagnose({ ...problem, related: problem.related ?? this.context }, severity));
  }

  /** Makes all that `run` finds a warning, for content that play does not need. */
  leniently(run: () => void): void {
    this.isLenient = true;
    run();
    this.isLenient = false;
  }

  /** Drops all that `run` finds, for content whose one mistake has been reported. */
  quietly<Result>(run: () => Result): Result {
    const { isQuiet } = this;
    this.isQuiet = true;
    try {
      return run();
    } finally {
      this.isQuiet = isQuiet;
    }
  }

  /** Gives the problems that `run` finds another place that explains them. */
  relatedTo<Result>(place: { at: Span; message: string }, run: () => Result): Result {
    this.context = [place];
    const result = run();
    this.context = undefined;
    return result;
  }

  /** Marks content that an error made unusable. What it may have defined is then not reported as unknown. */
  unread(span: Span): void {
    for (const name of definableNames(span.file.text.slice(span.start, span.end))) this.unreadWords.add(name);
  }

  /** Marks one name as having had its error. */
  excuse(name: string): void {
    this.unreadWords.add(name);
  }

  mayBeUnread(name: string): boolean {
    return name.split('.').some((part) => this.unreadWords.has(part));
  }

  nearest(name: string, known: Iterable<string>): string | undefined {
    if (this.comparisons > COMPARISONS) return undefined;
    const candidates = [...known];
    this.comparisons += candidates.length;
    return nearest(name, candidates);
  }

  /** A help line for an unknown name: the nearest known one, or else `advice` and what there is. */
  advise(name: string, known: Iterable<string>, advice: string): Help {
    if (this.comparisons > COMPARISONS) return advice;
    const candidates = [...known];
    const guess = this.nearest(name, candidates);
    if (guess) return suggesting(guess);
    return candidates.length > 0 ? `${advice} You can use ${oneOf(candidates)}.` : advice;
  }

  /** The same as plain text. */
  suggest(name: string, known: Iterable<string>, advice: string): string {
    return lineOf(this.advise(name, known, advice));
  }

  /** In order of file and place. */
  list(): Diagnostic[] {
    return [...this.found.values()].sort((a, b) =>
      a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1,
    );
  }
}
