import { components } from '../base/graphs';
import { describeCircle, Body, type Activation, type Call } from '../expression/body';
import type { Entry } from '../model/values';
import type { Declarations } from './declarations';

interface Link {
  from: Activation;
  to: Activation;
  call: Call;
}

/** A circle that is missed for want of these is still a fault in play. */
const SEARCH_STEPS = 2_000_000;

/** The calls between bodies whose callee and entry are known before play. */
function knownCalls({ bodies, fieldBodies }: Declarations): Map<Activation, Link[]> {
  const known = new Map<Body, Map<Entry | undefined, Activation>>();
  const links = new Map<Activation, Link[]>();
  const activation = (body: Body, entry?: Entry): Activation => {
    const byEntry = known.get(body) ?? known.set(body, new Map()).get(body)!;
    if (!byEntry.has(entry)) links.set(byEntry.set(entry, { body, entry }).get(entry)!, []);
    return byEntry.get(entry)!;
  };
  for (const body of bodies) if (body.calls.length > 0) activation(body);
  for (const { kind, of } of fieldBodies.values())
    for (const entry of kind.entries) if (of(entry).calls.length > 0) activation(of(entry), entry);
  let steps = SEARCH_STEPS;
  for (const [from, out] of links) {
    for (const call of (steps -= from.body.calls.length) > 0 ? from.body.calls : []) {
      const { callee } = call;
      const entry = call.entry === 'this' ? from.entry : call.entry;
      const body = callee instanceof Body ? callee : entry && fieldBodies.get(callee)?.of(entry);
      if (body?.calls.length) out.push({ from, to: activation(body, entry), call });
    }
  }
  return links;
}

/**
 * Reports the circles that are certain. One call of such a circle may be conditional: all the others follow from it,
 * so it can never be made safely. With two, the conditions may exclude each other.
 */
export function findCircles(declarations: Declarations): void {
  const links = knownCalls(declarations);
  const component = components(links.keys(), (from) => links.get(from)!.map(({ to }) => to));
  const isInner = ({ from, to }: Link): boolean => component.get(from) === component.get(to);
  let steps = SEARCH_STEPS;
  const circleThrough = ({ from, to }: Link): Activation[] | undefined => {
    const ways = new Map<Activation, Activation | undefined>([[to, undefined]]);
    for (const here of ways.keys()) {
      if (here === from || (steps -= links.get(here)!.length) < 0) break;
      for (const link of links.get(here)!)
        if (link.call.isCertain && isInner(link) && !ways.has(link.to)) ways.set(link.to, here);
    }
    if (!ways.has(from)) return undefined;
    const back: Activation[] = [];
    for (let here = ways.get(from); here; here = ways.get(here)) back.push(here);
    return [from, ...back.reverse()];
  };
  // Entries that inherit one circle are one mistake.
  const reported = new Set<number | Call | undefined>();
  for (const link of [...links.values()].flat().filter(isInner)) {
    const { from, call } = link;
    const isKnown = reported.has(component.get(from)) || reported.has(call);
    const circle = isKnown || from.body.is === 'formula' ? undefined : circleThrough(link);
    if (circle) declarations.problems.error('cycle', call.at, ...describeCircle(circle));
    if (circle || isKnown) reported.add(component.get(from)).add(call);
  }
}
