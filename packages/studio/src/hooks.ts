import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Cancelled, follow, type Arguments } from './analyst';
import type { Observable } from './observable';
import type { Studio } from './studio';
import type { JobName, ParamsOf, Progress, RequestName, ResultOf } from './worker/protocol';

export const StudioContext = createContext<Studio>(undefined as never);

/** Draws the component again whenever this changes. */
export function useChanges(observable: Observable): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => observable.subscribe(() => redraw(0)), [observable]);
}

/** The open project. The component is drawn again at each change, so keep what is costly in `useMemo`. */
export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  useChanges(studio);
  return studio;
}

/**
 * The worker's answer to a request, asked again after each edit and when the argument changes. It is undefined at first;
 * after that the last answer stays until the next is there. A view is made afresh for each subject.
 */
export function useAnswer<Name extends RequestName>(
  name: Name,
  ...params: Arguments<Name>
): ResultOf<Name> | undefined {
  const studio = useContext(StudioContext);
  const [answer, setAnswer] = useState<ResultOf<Name>>();
  useLayoutEffect(() => {
    let isWanted = true;
    const stop = follow(studio.project, async () => {
      await studio.attempt(async () => {
        const found = await studio.ask(name, ...params);
        if (isWanted) setAnswer(found);
      });
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [studio, name, JSON.stringify(params)]);
  return answer;
}

export interface JobState<Result> {
  /** That of the last run that finished, which is outdated while `isRunning`. */
  result?: Result;
  error?: Error;
  isRunning: boolean;
  progress?: Progress;
}

/** Milliseconds without an edit before a job begins. */
const JOB_PAUSE = 400;

/** Runs a job in a thread of its own, and again when editing pauses. Nothing runs while `isWanted` is false. */
export function useJob<Name extends JobName>(
  name: Name,
  params: ParamsOf<Name>,
  isWanted = true,
): JobState<ResultOf<Name>> {
  const studio = useStudio();
  const [state, setState] = useState<JobState<ResultOf<Name>>>({ isRunning: isWanted });
  useEffect(() => {
    setState(({ result }) => ({ result, isRunning: isWanted }));
    if (!isWanted) return undefined;
    const stop = new AbortController();
    const onProgress = (progress: Progress): void => setState((before) => ({ ...before, progress }));
    const timer = setTimeout(() => {
      studio.analyst.run(name, params, { signal: stop.signal, onProgress }).then(
        (result) => setState({ result, isRunning: false }),
        (error: Error) => error instanceof Cancelled || setState({ error, isRunning: false }),
      );
    }, JOB_PAUSE);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [studio, studio.project.revision, name, JSON.stringify(params), isWanted]);
  return state;
}
