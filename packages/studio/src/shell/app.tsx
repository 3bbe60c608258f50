import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Home } from '../homes/home';
import { StudioContext } from '../hooks';
import { Studio } from '../studio';
import { readAddress } from './address';
import { Workbench } from './workbench';

export function App({ home }: { home: Home }): VNode | null {
  const [studio, setStudio] = useState<Studio>();
  useEffect(() => {
    void (async () => {
      const { project, place } = readAddress();
      const opened = await Studio.open(await home.open(project ?? (await home.projects()).projects[0]!.id));
      setStudio(opened);
      opened.open(place?.subject ?? (await opened.ask('firstSubject')), place?.view);
    })();
  }, []);
  if (!studio) return null;
  return (
    <StudioContext.Provider value={studio}>
      <Workbench />
    </StudioContext.Provider>
  );
}
