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

const lengthOf = ({ head, tail, middle }: NonNullable<Splice>): number => head + middle.length + tail;

/**
 * Two splices, the second made on what the first gives, in the other order. `length` is that of the file before both.
 * Undefined where they touch.
 */
function swapped(
  length: number,
  first: Splice,
  second: Splice,
): [NonNullable<Splice>, NonNullable<Splice>] | undefined {
  if (!first || !second) return undefined;
  const between = lengthOf(first);
  const [firstGrowth, secondGrowth] = [between - length, lengthOf(second) - between];
  if (between - second.tail < first.head)
    return [
      { ...second, tail: second.tail - firstGrowth },
      { ...first, head: first.head + secondGrowth },
    ];
  if (between - first.tail < second.head)
    return [
      { ...second, head: second.head - firstGrowth },
      { ...first, tail: first.tail + secondGrowth },
    ];
  return undefined;
}

/** One undo for all files. A step holds only the bytes that differ, so a long session on a large file stays small. */
export class History {
  /** How many edits have only gone on with the step before them, as typing does. */
  continuations = 0;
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
    if (goesOn) this.continuations++;
    const splices = goesOn ? undo.pop()!.splices : new Map<string, Splice>();
    for (const [path, bytes] of changes) {
      const before = splices.has(path) ? spliced(this.read(path), splices.get(path)!) : this.read(path);
      splices.set(path, spliceOf(bytes, before));
    }
    undo.push({ label, splices, group, time });
    if (undo.length > MOST_STEPS) undo.shift();
    redo.length = 0;
  }

  /**
   * Notes changes from outside that are about to be made. Undo takes back the author's own edits and leaves these alone.
   * Only one that lies over such an edit becomes a step, just after it.
   */
  recordOutside(changes: ByteChanges): void {
    const { undo, redo } = this.steps;
    if (redo.some(({ splices }) => [...changes.keys()].some((path) => splices.has(path)))) redo.length = 0;
    for (const [path, bytes] of changes) {
      let [back, length] = [spliceOf(bytes, this.read(path)), bytes?.length ?? 0];
      for (let index = undo.length - 1; index >= 0; index--) {
        const { splices } = undo[index]!;
        if (!splices.has(path)) continue;
        const pair = swapped(length, back, splices.get(path)!);
        if (!pair) {
          undo.splice(index + 1, 0, {
            label: `Change to ${path} from outside`,
            splices: new Map([[path, back]]),
            time: 0,
          });
          break;
        }
        splices.set(path, pair[0]);
        [back, length] = [pair[1], lengthOf(pair[0])];
      }
    }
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
