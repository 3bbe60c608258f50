import type { Language, Pack, Speech, TextRun } from '@turnwright/engine/play-api';
import { cleanText } from '@turnwright/engine/base/words';
import { fileKeyOf } from '@turnwright/engine/model/files';
import type { Controller } from './controller';
import type { Passage } from './log';

/** One thing that the player reads, sees or hears. */
export type StoryItem =
  /** `line` is its index in the passage's text. A spoken one is without the speaker's name. */
  | { type: 'line'; line: number; text: string; styled?: TextRun[]; speech?: Speech }
  /** A `backdrop` or `music` has just begun, for a screen that tells of it in words. */
  | { type: 'image' | 'sound' | 'backdrop' | 'music'; id: string };

/** A stretch of a passage that is shown at once: up to a pause, or to the end. */
export interface Beat {
  backdrop?: string;
  music?: string;
  items: StoryItem[];
}

function withoutStart(runs: readonly TextRun[], length: number): TextRun[] {
  let left = length;
  return runs.flatMap((run) => {
    const text = run.text.slice(left);
    left = Math.max(0, left - run.text.length);
    return text ? { ...run, text } : [];
  });
}

/** The beats of a passage, of which there is always one. A screen waits after each but the last. */
export function beatsOf({ text, styled, stage }: Pick<Passage, 'text' | 'styled' | 'stage'>): Beat[] {
  const beats: Beat[] = [];
  let items: StoryItem[] = [];
  let line = 0;
  const addLine = (speech?: Speech): void => {
    const start = speech ? speech.name.length + ': '.length : 0;
    const runs = styled?.[line];
    items.push({
      type: 'line',
      line,
      text: text[line++]!.slice(start),
      styled: runs && withoutStart(runs, start),
      speech,
    });
  };
  for (const cue of stage?.cues ?? []) {
    while (line < Math.min(cue.line, text.length)) addLine();
    if (cue.type === 'pause') {
      beats.push({ backdrop: cue.backdrop, music: cue.music, items });
      items = [];
    } else if (cue.type === 'speech') {
      if (line === cue.line && text[line]?.startsWith(`${cue.name}: `)) addLine(cue);
    } else if (cue.id) items.push({ type: cue.type, id: cue.id });
  }
  while (line < text.length) addLine();
  return [...beats, { backdrop: stage?.backdrop, music: stage?.music, items }];
}

/** The beats of the newest passage that the player has come to. The last has the backdrop and the music of the moment. */
export function shownBeats({ session, pausesPassed }: Controller): Beat[] {
  return session ? beatsOf(session.log.at(-1)!).slice(0, pausesPassed + 1) : [];
}

/** An image or a sound, as a screen needs it. */
export interface Asset {
  /** The key of its file. */
  file: string;
  /** In the player's language. */
  description: string;
  /** The lines of a drawing for a terminal. */
  art?: string[];
}

/** Undefined if the pack has none with this id, as after an edit. */
export function assetOf(pack: Pack, kind: 'images' | 'sounds', id: string, language: Language): Asset | undefined {
  const { kinds, model } = pack.program;
  const entry = kinds.find((each) => each.id === kind)?.byId.get(id);
  const file = entry && fileKeyOf(entry.node!.get('file'), model.dialects);
  if (!file) return undefined;
  const art = entry.node!.get('art').string;
  const description = cleanText(language.translate(entry.field('description') as string));
  return { file, description, art: art ? cleanText(art).split('\n') : undefined };
}
