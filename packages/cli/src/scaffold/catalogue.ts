import { blueprintsOf, type Pack } from '@turnwright/engine';

export function catalogueLine(id: string, description = ''): string {
  return `  ${id.padEnd(10)}  ${description.replace(/\s+/g, ' ').replace(/\.$/, '')}`.trimEnd();
}

/** A line for each thing that `new` can add to the pack. */
export function catalogue(pack: Pack): string[] {
  return blueprintsOf(pack).map(({ id, description }) => catalogueLine(id, description));
}
