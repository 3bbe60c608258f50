import { readNumber } from '@turnwright/engine/base/numbers';
import { didYouMean, nearest, oneOf, quote } from '@turnwright/engine/base/words';
import type { Site } from '@turnwright/engine/model/flow';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import { whereabouts, type Miss } from './failure';
import type { PlayStep, Written } from '@turnwright/engine/test-section/model';

const AFTER_THE_END = 'Nothing is offered after the end, so this could not fail. Check it before the last answer.';

const idOf = ({ id }: Site): string => id.split('/')[1]!;

/** The enabled choices that a name stands for: `buy` stands for `buy.tiger` too. */
export function offersOf(name: string, { question }: Machine): string[] {
  const enabled = question?.options?.filter((option) => option.enabled).map(({ id }) => id) ?? [];
  return enabled.filter((id) => id === name || id.startsWith(`${name}.`));
}

/** Checks what is offered. A misspelt choice is never offered, so a check that it is not could never fail. */
export class ChoiceChecks {
  /** The id of every choice that has been on show so far. Only so are those of a plugin's prompt known. */
  readonly met = new Set<string>();
  private readonly written: Site[];

  constructor(
    { sites }: Program,
    private readonly removed: ReadonlySet<string>,
  ) {
    this.written = sites.filter(({ kind }) => kind === 'choice');
  }

  *misses({ offered, notOffered }: PlayStep, machine: Machine): Generator<Miss> {
    const actual = whereabouts(machine);
    for (const { at, value } of offered)
      if (offersOf(value, machine).length === 0) yield { at, expected: `${quote(value)} to be offered`, actual };
    for (const { at, value } of notOffered) {
      const expected = `${quote(value)} not to be offered`;
      if (machine.ending) yield { at, expected: `a prompt without ${quote(value)}`, actual, help: AFTER_THE_END };
      else if (offersOf(value, machine).length > 0) yield { at, expected, actual };
      else if (!this.exists(value)) yield unknown(at, expected, nearest(value, this.names(this.written)));
    }
  }

  /** Of an answer that was refused, as any nonsense is. A test may mean to give nonsense, but hardly a near miss. */
  refusalMiss({ at, value }: Written<string>, machine: Machine): Miss | undefined {
    const name = value.trim().toLowerCase();
    if (!machine.question?.options || !/^[a-z]/.test(name)) return undefined;
    const expected = `the answer ${quote(value)} to be refused`;
    const offers = offersOf(name, machine);
    if (offers.length > 0)
      return { at, expected, actual: `${quote(machine.scene.id)} accepts ${oneOf(offers, 'and')}` };
    if (this.exists(name)) return undefined;
    const here = this.written.filter(({ id }) => id.startsWith(`${machine.scene.id}/`));
    const guess = nearest(name, [...machine.question.options.map(({ id }) => id), ...this.names(here)]);
    return guess !== undefined || name.includes('.') ? unknown(at, expected, guess) : undefined;
  }

  private exists(name: string): boolean {
    const [, choice = '', item] = /^([^.]*)(?:\.(.*))?$/s.exec(name)!;
    if (this.met.has(name) || this.removed.has(choice)) return true;
    return this.written.some((site) => {
      if (idOf(site) !== choice || item === undefined) return idOf(site) === choice;
      const type = site.loop?.local.type;
      if (type?.is === 'entry') return type.kind.byId.has(item) || this.removed.has(item) || /^_[1-9]\d*$/.test(item);
      return type?.is === 'number' ? readNumber(item) !== undefined : type !== undefined && /^[1-9]\d*$/.test(item);
    });
  }

  private *names(sites: readonly Site[]): Generator<string> {
    for (const site of sites) {
      const type = site.loop?.local.type;
      yield idOf(site);
      if (type?.is === 'entry') for (const { id } of type.kind.entries) yield `${idOf(site)}.${id}`;
    }
    yield* this.met;
  }
}

function unknown(at: Miss['at'], expected: string, guess: string | undefined): Miss {
  const help = guess
    ? didYouMean(guess)
    : "A choice's id is its key. With `for`, a dot and the entry's id or a number follow.";
  return { at, expected, actual: 'the game has no such choice at all', help };
}
