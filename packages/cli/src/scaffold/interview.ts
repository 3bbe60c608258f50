import { UsageError, type Filling, type Blank } from '@turnwright/engine';
import { createInterface, type Interface } from 'node:readline';
import { shellWord } from '../report/reproduce';
import { printable } from '../report/style';
import { inputLines } from '@turnwright/terminal/lines';
import { flagOf } from './arguments';
import { listed } from './names';

/** A pipe that stays open and silent this long has nobody behind it. */
const PATIENCE_MS = 5000;
/** A pipe can give wrong answers for ever. */
const MOST_REFUSALS = 20;
const INTERRUPTED = 130;

const tell = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** Asks questions on standard error, and reads the answers from a terminal or a pipe. */
export class Interview {
  hasAnswered = false;
  private lines: AsyncIterator<string> | undefined;
  private terminal: Interface | undefined;
  private ended = false;

  /** Asks until `read` accepts an answer. Undefined once there is no more input. */
  async ask<Result>(
    question: string,
    prompt: string,
    read: (typed: string) => { answer: Result } | { refusal: string },
    long = false,
  ): Promise<{ answer: Result } | undefined> {
    if (this.ended) return undefined;
    tell(`\n${question}`);
    for (let refusals = 0; this.terminal || refusals < MOST_REFUSALS; refusals++) {
      const typed = long ? await this.paragraph() : await this.line(printable(prompt));
      if (typed === undefined) return undefined;
      const reading = read(typed);
      if ('answer' in reading) return reading;
      tell(reading.refusal);
    }
    throw new UsageError(`${MOST_REFUSALS} answers in a row were refused.`, 'Give the answers as flags instead.');
  }

  close(): void {
    this.terminal?.close();
    if (this.lines) process.stdin.destroy();
  }

  private async paragraph(): Promise<string | undefined> {
    const lines: string[] = [];
    for (let line = await this.line('| '); line?.trim() && lines.length < 2000; line = await this.line('| '))
      lines.push(line);
    return this.ended && lines.length === 0 ? undefined : lines.join('\n');
  }

  private open(): AsyncIterator<string> {
    if (!process.stdin.isTTY) return inputLines();
    this.terminal = createInterface({ input: process.stdin, output: process.stderr }).on('SIGINT', () => {
      tell('\nNothing was written.');
      process.exit(INTERRUPTED);
    });
    return this.terminal[Symbol.asyncIterator]();
  }

  private async line(prompt: string): Promise<string | undefined> {
    this.lines ??= this.open();
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<undefined>((resolve) => {
      if (!this.terminal) timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    });
    this.terminal?.setPrompt(prompt);
    this.terminal?.prompt();
    const next = await Promise.race([this.lines.next().catch(() => undefined), silence]);
    clearTimeout(timer);
    const line = next?.done === false ? next.value.replace(/^\ufeff|\r$/g, '') : undefined;
    this.ended = line === undefined;
    this.hasAnswered ||= !this.ended;
    if (!this.terminal) tell(prompt + (line ?? ''));
    else if (this.ended) tell('');
    return line;
  }
}

function inWords(answer: Filling): string {
  if (typeof answer === 'boolean') return answer ? 'yes' : 'no';
  return Array.isArray(answer) ? answer.join(', ') : String(answer).replace(/\s+/g, ' ');
}

function askFor(blank: Blank, interview: Interview): Promise<{ answer: Filling | undefined } | undefined> {
  const { id, description, accepts, example, isLong, need } = blank;
  const hint = isLong
    ? 'several lines; end with an empty one'
    : `${accepts}${example ? `; for example ${example}` : ''}`;
  const prompt = blank.default === undefined ? `${id}: ` : `${id} [${inWords(blank.default)}]: `;
  const blankLine = need === 'required' ? { refusal: `\`${id}\` needs an answer.` } : { answer: undefined };
  return interview.ask<Filling | undefined>(
    `${description ?? id}\n  (${hint})`,
    prompt,
    (typed) => (typed.trim() === '' ? blankLine : blank.read(typed)),
    isLong,
  );
}

/** Adds to the answers. Someone who gives flags is asked only for what cannot be left out. */
export async function fillBlanks(
  blanks: readonly Blank[],
  answers: Map<string, Filling>,
  requiredOnly: boolean,
  interview: Interview,
): Promise<void> {
  const open = blanks.filter(({ id, need }) => !answers.has(id) && need !== 'flag-only');
  for (const blank of open.filter(({ need }) => need === 'required' || !requiredOnly)) {
    const answer = (await askFor(blank, interview))?.answer;
    if (answer !== undefined) answers.set(blank.id, answer);
  }
  const missing = open.filter(({ id, need }) => need === 'required' && !answers.has(id));
  if (missing.length === 0) return;
  const flags = missing.map(({ id, example, isLong }) => {
    const value = example === undefined || isLong ? '...' : example;
    return `${flagOf(id)} ${shellWord(value)}`;
  });
  throw new UsageError(
    `There is no answer for ${listed(missing.map(({ id }) => id))}, so nothing was written.`,
    `Run it in a terminal to be asked, or add flags such as: ${flags.join(' ')}`,
  );
}
