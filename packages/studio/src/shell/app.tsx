import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../controls';
import type { Home } from '../homes/home';
import { StudioContext } from '../hooks';
import { Start, type Arrival } from '../start/start';
import { Studio } from '../studio';
import { hashOf, readAddress } from './address';
import { Workbench } from './workbench';

type Screen =
  { is: 'opening' } | { is: 'start'; failure?: Problem } | { is: 'project'; studio: Studio; isSole: boolean };

const MOST_NAMED = 5;

async function arrive(studio: Studio, { files, start, leftOut = [] }: Arrival): Promise<void> {
  const { place } = readAddress();
  if (place) studio.open(place.subject, place.view);
  else await studio.showMade(files, start);
  const named =
    leftOut.slice(0, MOST_NAMED).join(', ') +
    (leftOut.length > MOST_NAMED ? ` and ${leftOut.length - MOST_NAMED} more` : '');
  if (named)
    studio.say({ message: 'Some files in the zip are no part of the game, and were left there:', help: named });
}

/** The address says what is open, and this follows it. */
export function App({ home }: { home: Home }): VNode | null {
  const [screen, setScreen] = useState<Screen>({ is: 'opening' });
  const session = useRef<{ studio?: Studio; queue: Promise<void> }>({ queue: Promise.resolve() }).current;

  const show = async (arrival: Arrival): Promise<void> => {
    const { project, place } = readAddress();
    if (project !== undefined && project === session.studio?.saver.store.summary.id)
      return place && session.studio.open(place.subject, place.view);
    if (session.studio && !(await session.studio.close()))
      return history.pushState(
        null,
        '',
        hashOf({ project: session.studio.saver.store.summary.id, place: session.studio.place }),
      );
    session.studio = undefined;
    const { projects, sole: isSole = false } = await home.projects();
    const id = isSole ? projects[0]!.id : project;
    if (id === undefined) return setScreen({ is: 'start' });
    const studio = (session.studio = await Studio.open(home, id));
    setScreen({ is: 'project', studio, isSole });
    await arrive(studio, arrival);
  };
  const follow = (arrival: Arrival = {}): void => {
    session.queue = session.queue
      .then(() => show(arrival))
      .catch((failure: Problem) => setScreen({ is: 'start', failure }));
  };
  const go = (project?: string, arrival?: Arrival): void => {
    history.pushState(null, '', hashOf({ project }));
    follow(arrival);
  };
  useEffect(() => {
    follow();
    addEventListener('hashchange', () => follow());
    // A file that is dropped beside its mark would take the place of the page.
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  }, []);

  if (screen.is === 'opening') return null;
  if (screen.is === 'start') return <Start home={home} failure={screen.failure} onOpen={go} />;
  return (
    <StudioContext.Provider key={screen.studio.saver.store.identity} value={screen.studio}>
      <Workbench onLeave={screen.isSole ? undefined : () => go()} />
    </StudioContext.Provider>
  );
}
