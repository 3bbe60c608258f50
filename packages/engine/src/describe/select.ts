import { UsageError } from '../base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import type { Merged } from './merged-content';

/** Keys that a name may skip, as the ids of nested scenes, their variables and their choices do. */
const SKIPPED = ['scenes', 'variables', 'choices'];

interface Spot {
  path: string[];
  part: Merged;
}

const inside = ({ path, part }: Spot): Spot[] =>
  [...(part.pairs ?? [])].map(([key, inner]) => ({ path: [...path, key], part: inner }));

const nameOf = ({ path }: Spot): string => path.at(-1)!;

/** What the next part of a name can mean. */
function reachable(spot: Spot): Spot[] {
  const direct = inside(spot);
  return [...direct, ...direct.filter((each) => SKIPPED.includes(nameOf(each))).flatMap(inside)];
}

/** The scenes and variables inside a scene, at any depth. */
function nested(scene: Spot): Spot[] {
  const under = (key: string): Spot[] =>
    inside(scene)
      .filter((each) => nameOf(each) === key)
      .flatMap(inside);
  return [...under('variables'), ...under('scenes').flatMap((inner) => [inner, ...nested(inner)])];
}

function unknown(id: string, parts: string[], index: number, known: Spot[], sections: string[]): UsageError {
  const names = [...new Set(known.map(nameOf))];
  const guess = nearest(parts[index]!, names);
  const before = quote(parts.slice(0, index).join('.'));
  let help = `Give an id, or a section: ${oneOf(sections)}.`;
  if (guess) help = didYouMean(parts.with(index, guess).join('.'));
  else if (index > 0) help = `${before} has ${names.length > 0 ? oneOf(names, 'and') : 'no keys'}.`;
  return new UsageError(`The pack has nothing called ${quote(id)}.`, help);
}

/** The parts of the content that an id names, each still under the keys that lead to it. */
export function select(sections: Map<string, Merged>, id: string): Map<string, Merged> {
  const top = inside({ path: [], part: { pairs: sections } });
  const outer = [...top, ...top.flatMap(inside)];
  const inner = top
    .filter((section) => ['scenes', 'events', 'hooks'].includes(nameOf(section)))
    .flatMap(inside)
    .flatMap(nested);
  const parts = id.split(/[./]/);
  const called = (spots: Spot[], name: string): Spot[] => spots.filter((spot) => nameOf(spot) === name);

  // A section that has something wins over an id, and an id at the top over one inside a scene.
  const filled = top.filter(({ part }) => part.items ?? part.pairs?.size);
  let found = [filled, outer, inner].map((spots) => called(spots, parts[0]!)).find(({ length }) => length > 0) ?? [];
  if (found.length === 0) throw unknown(id, parts, 0, [...outer, ...inner], [...sections.keys()]);
  for (let index = 1; index < parts.length; index++) {
    const options = found.flatMap(reachable);
    found = called(options, parts[index]!);
    if (found.length === 0) throw unknown(id, parts, index, options, []);
  }

  const selected = new Map<string, Merged>();
  for (const { path, part } of found) {
    let level = selected;
    for (const key of path.slice(0, -1)) {
      if (!level.has(key)) level.set(key, { pairs: new Map() });
      level = level.get(key)!.pairs!;
    }
    level.set(path.at(-1)!, part);
  }
  return selected;
}
