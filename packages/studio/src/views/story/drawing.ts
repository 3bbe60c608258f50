import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAnswer, useStudio } from '../../hooks';
import type { Placing } from '../../worker/jobs/story-layout';
import type { StoryPart, StoryQuery } from '../../worker/requests/story/story-map';

export interface Drawing {
  part: StoryPart;
  placing: Placing;
}

/** The last part of the story that has been laid out. It is null where errors leave nothing to draw. */
export function useDrawing(query: StoryQuery): { drawing: Drawing | null | undefined; isBusy: boolean } {
  const studio = useStudio();
  const part = useAnswer('storyMap', query);
  const plan = useMemo(() => JSON.stringify(part?.plan), [part]);
  const [laidOut, setLaidOut] = useState<{ plan: string; placing: Placing }>();
  const latest = useRef<Drawing>(undefined);
  useEffect(() => {
    if (!part) return undefined;
    const stop = new AbortController();
    void studio.attempt(async () =>
      setLaidOut({ plan, placing: await studio.analyst.compute('storyLayout', part.plan, stop.signal) }),
    );
    return () => stop.abort();
  }, [plan]);
  const isReady = part && laidOut?.plan === plan;
  if (isReady && latest.current?.part !== part) latest.current = { part, placing: laidOut.placing };
  return { drawing: part === null ? null : latest.current, isBusy: part !== null && !isReady };
}
