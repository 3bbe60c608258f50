import type { Studio } from '../studio';
import type { Subject } from '../subject';

/** What the page's address says is open, so that reloading, Back and bookmarks work. */
export interface Address {
  project?: string;
  place?: Studio['place'];
}

export function readAddress(): Address {
  const { project, is, id, kind, view } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { project, place: is ? { subject: { is: is as Subject['is'], id, kind }, view } : undefined };
}

export function hashOf({ project, place }: Address): string {
  const { is, id, kind } = place?.subject ?? {};
  const parts = Object.entries({ project, is, id, kind, view: place?.view });
  return `#${new URLSearchParams(parts.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])))}`;
}
