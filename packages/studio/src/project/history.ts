import { sharedEnds, type ByteChanges } from './content';

/** What turns a file into another version of itself: `middle` between the bytes that both share, or no file. */
type Splice = { head: number; tail: number; middle: Uint8Array } | null;

interface Step {
  label: string;
  splices: Map<string, Splice>;
  group?: string;
  time: number;
}

type Read = (path: string) => Uint8Array | undefined;

/** Edits of one group are one step while they follow each other within this many milliseconds. */
const GROUP_PAUSE = 1200;
const MOST_STEPS = 1000;
const NOTHING = new Uint8Array();

function spliceOf(from: Uint8Array | null | undefined, to: Uint8Array | null | undefined): Splice {
  if (!to) return null;
  const { head, tail } = sharedEnds(from ?? NOTHING, to);
  return { head, tail, middle: to.slice(head, to.length - tail) };
}

function spliced(from: Uint8Array | undefined = NOTHING, splice: Splice): Uint8Array | null {
  if (!splice) return null;
  const { head, tail, middle } = splice;
  const bytes = new Uint8Array(head + middle.length + tail);
  bytes.set(from.subarray(0, head));
  bytes.set(middle, head);
  bytes.set(from.subarray(from.length - tail), head + middle.length);
  return bytes;
}

/** One undo for all files. A step holds only the bytes that differ, so a long session on a large file stays small. */
export class History {
  private readonly steps = { undo: [] as Step[], redo: [] as Step[] };

  constructor(private readonly read: Read) {}

  /** The label of the step that would be taken. */
  next(way: 'undo' | 'redo'): string | undefined {
    return this.steps[way].at(-1)?.label;
  }

  /** Notes changes that are about to be made. */
  record(label: string, changes: ByteChanges, group?: string): void {
    const { undo, redo } = this.steps;
    const [last, time] = [undo.at(-1), Date.now()];
    const goesOn = group !== undefined && last?.group === group && time - last.time < GROUP_PAUSE && redo.length === 0;
    const splices = goesOn ? undo.pop()!.splices : new Map<string, Splice>();
    for (const [path, bytes] of changes) {
      const before = splices.has(path) ? spliced(this.read(path), splices.get(path)!) : this.read(path);
      splices.set(path, spliceOf(bytes, before));
    }
    undo.push({ label, splices, group, time });
    if (undo.length > MOST_STEPS) undo.shift();
    redo.length = 0;
  }

  /** The changes that take one step back or forward. They must be made at once. */
  take(way: 'undo' | 'redo'): ByteChanges {
    const step = this.steps[way].pop();
    if (!step) return new Map();
    const changes = new Map([...step.splices].map(([path, splice]) => [path, spliced(this.read(path), splice)]));
    const splices = new Map([...changes].map(([path, bytes]) => [path, spliceOf(bytes, this.read(path))]));
    this.steps[way === 'undo' ? 'redo' : 'undo'].push({ label: step.label, splices, time: 0 });
    return changes;
  }
}
