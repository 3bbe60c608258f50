import { cleanText, isColor, schema } from '../plugin-api';
import type { CueView, Loading, StageView, Staging } from '../plugin-api';

type Setting = Pick<StageView, 'backdrop' | 'music'>;

const LASTING = ['backdrop', 'music'] as const;

const settingOf = ({ backdrop, music }: Setting): Setting => ({
  ...(backdrop && { backdrop }),
  ...(music && { music }),
});

/** Moves each change of backdrop or music to the start of its part, and drops what changes or holds back nothing. */
function next(before: Setting, given: readonly CueView[]): StageView {
  const cues: CueView[] = [];
  const now = settingOf(before);
  let part = { line: 0, first: 0, setting: { ...now } };
  const closePart = (): void => {
    const changes = LASTING.filter((type) => now[type] !== part.setting[type]);
    cues.splice(
      part.first,
      0,
      ...changes.map((type) => ({ type, ...(now[type] && { id: now[type] }), line: part.line })),
    );
  };
  for (const cue of given) {
    if (cue.type === 'backdrop' || cue.type === 'music') now[cue.type] = cue.id;
    else if (cue.type !== 'pause') cues.push(cue);
    else {
      closePart();
      if (cue.line > part.line || cues.length > part.first) cues.push({ ...cue, ...settingOf(now) });
      part = { line: cue.line, first: cues.length, setting: { ...now } };
    }
  }
  closePart();
  return { ...settingOf(now), cues };
}

/** A picture or a sound that has left the pack is left out, since the game can go on without it. */
function restore(saved: StageView, text: readonly string[], loading: Pick<Loading, 'findEntryId'>): StageView {
  const today = (kind: string, id: string | undefined): string | undefined => id && loading.findEntryId(kind, id);
  const setting = ({ backdrop, music }: Setting): Setting =>
    settingOf({ backdrop: today('images', backdrop), music: today('sounds', music) });
  const fitted = (cue: CueView): CueView | [] => {
    const { line } = cue;
    if (cue.type === 'pause') return { type: cue.type, line, ...setting(cue) };
    if (cue.type !== 'speech') {
      const id = today(cue.type === 'image' || cue.type === 'backdrop' ? 'images' : 'sounds', cue.id);
      return id
        ? { type: cue.type, id, line }
        : cue.type === 'backdrop' || cue.type === 'music'
          ? { type: cue.type, line }
          : [];
    }
    const [speaker, portrait, { color = '' }] = [today('cast', cue.speaker), today('images', cue.portrait), cue];
    if (!speaker || !cleanText(text[line] ?? '').startsWith(`${cue.name}: `)) return [];
    return {
      type: cue.type,
      speaker,
      name: cue.name,
      ...(isColor(color) && { color }),
      ...(portrait && { portrait }),
      line,
    };
  };
  return { ...setting(saved), cues: saved.cues.flatMap(fitted) };
}

const texts = (...keys: string[]): Record<string, object> =>
  Object.fromEntries(keys.map((key) => [key, { type: 'string' }]));

const savedCue = schema.object(
  {
    type: { enum: ['speech', 'image', 'sound', 'backdrop', 'music', 'pause'] },
    line: { type: 'integer', minimum: 0 },
    ...texts('id', 'speaker', 'name', 'color', 'portrait', ...LASTING),
  },
  ['type', 'line'],
);

export const staging: Staging = {
  next,
  restore,
  schema: schema.object({ ...texts(...LASTING), cues: { type: 'array', items: savedCue } }, ['cues']),
};
