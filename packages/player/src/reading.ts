import type { Passage } from './log';

/** The ids of the sounds in each stretch of a passage between pauses. */
function soundsOf({ stage }: Passage): string[][] {
  const stretches: string[][] = [[]];
  for (const cue of stage?.cues ?? []) {
    if (cue.type === 'pause') stretches.push([]);
    else if (cue.type === 'sound') stretches.at(-1)!.push(cue.id);
  }
  return stretches;
}

/** How far the player has read in the newest passage, and what they have yet to hear of that. */
export class Reading {
  /** How many of its pauses have been passed. It is Infinity once all are, so that an edit that adds one does not wait. */
  pausesPassed = Infinity;
  /** A screen takes these out as it plays them, so none is played twice. */
  readonly soundsDue: string[] = [];

  isPausedIn(passage: Passage | undefined): boolean {
    return passage !== undefined && this.pausesPassed < soundsOf(passage).length - 1;
  }

  /** For the passages that one move has brought, of which travel brings several. Only the last waits. */
  begin(passages: readonly Passage[]): void {
    this.showAll();
    this.soundsDue.push(...new Set(passages.slice(0, -1).flatMap(soundsOf).flat()));
    if (passages.length > 0) this.reach(0, passages.at(-1)!);
  }

  readOn(passage: Passage): void {
    this.soundsDue.length = 0;
    this.reach(this.pausesPassed + 1, passage);
  }

  /** For a passage that is skipped, or has been read before. Nothing of it is heard. */
  showAll(): void {
    this.pausesPassed = Infinity;
    this.soundsDue.length = 0;
  }

  private reach(stretch: number, passage: Passage): void {
    const sounds = soundsOf(passage);
    this.pausesPassed = stretch < sounds.length - 1 ? stretch : Infinity;
    this.soundsDue.push(...(sounds[stretch] ?? []));
  }
}
