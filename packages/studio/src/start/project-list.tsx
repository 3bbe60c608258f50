import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, download } from '../controls';
import { timeAgo } from '../controls/time';
import type { Home } from '../homes/home';
import type { ProjectSummary } from '../index';
import { zipOf } from '../project/zip';

interface Props {
  home: Home;
  projects: ProjectSummary[];
  onOpen(id: string): void;
  onChange(): void;
}

function factsOf({ where, changed, downloaded, isInBrowser }: ProjectSummary): string {
  if (!isInBrowser) return `In ${where}`;
  return `Changed ${timeAgo(changed!)} · ${downloaded ? `downloaded ${timeAgo(downloaded)}` : 'never downloaded'}`;
}

/** A project in the browser leaves as a download, so that one slip of the hand loses nothing. */
async function remove(home: Home, { id, title, isInBrowser }: ProjectSummary): Promise<void> {
  if (isInBrowser) {
    const store = await home.open(id);
    const paths = Object.keys((await store.list()).stamps);
    const files = await Promise.all(paths.map(async (path) => [path, (await store.read(path))!.bytes] as const));
    download(`${title}-project.zip`, zipOf(new Map(files)), 'application/zip');
  }
  await home.remove!(id);
}

export function ProjectList({ home, projects, onOpen, onChange }: Props): VNode {
  const [leaving, setLeaving] = useState<ProjectSummary>();
  const run = async (): Promise<void> => {
    await remove(home, leaving!);
    setLeaving(undefined);
    onChange();
  };
  return (
    <section>
      <h2>Your projects</h2>
      <ul class="card project-list">
        {projects.map((project) => (
          <li key={project.id} class="row">
            <div class="grow row target">
              <button aria-description={factsOf(project)} onClick={() => onOpen(project.id)}>
                {project.title}
              </button>
              <span class="muted clipped">{factsOf(project)}</span>
            </div>
            {home.remove && (
              <Button look="quiet" icon="trash" label={`Remove ${project.title}`} onClick={() => setLeaving(project)} />
            )}
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog
          title={`Remove ${leaving.title}?`}
          onClose={() => setLeaving(undefined)}
          action={{ label: leaving.isInBrowser ? 'Download and remove' : 'Remove', run, isDangerous: true }}
        >
          <p>
            {leaving.isInBrowser
              ? 'It leaves this browser, with its earlier versions. You get a zip of it, which opens here again.'
              : 'It leaves this list, with its earlier versions. The files in its folder stay as they are.'}
          </p>
        </Dialog>
      )}
    </section>
  );
}
