import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Analyst } from '../analyst';
import { Button, bytesOfFile, Icon, pickFiles, ProblemNote, type IconName, type Problem } from '../controls';
import { withArticle } from '../dialogs/blanks';
import type { Home } from '../homes/home';
import type { ProjectSummary } from '../index';
import { bundledFiles } from '../page-data';
import { bytesOf } from '../project/content';
import { Project } from '../project/project';
import { projectInZip } from '../project/zip';
import type { Beginnings, Made } from '../worker/requests/scaffolds';
import { NewProjectDialog, type Beginning } from './new-project';
import { ProjectList } from './project-list';
import './start.css';

/** How a project that has just been made is first shown. */
export interface Arrival {
  /** The files that the author came to change. */
  files?: string[];
  start?: string;
  leftOut?: string[];
}

interface Props {
  home: Home;
  /** Why a project did not open. */
  failure: Problem | undefined;
  onOpen(id: string, arrival?: Arrival): void;
}

const STARTER_ICONS: Record<string, IconName> = { story: 'story', numbers: 'table', map: 'map' };

function Card({
  icon,
  title,
  text = '',
  onClick,
}: {
  icon: IconName;
  title: string;
  text?: string;
  onClick(): void;
}): VNode {
  return (
    <li>
      <button class="card start-card" aria-label={title} aria-description={text} onClick={onClick}>
        <Icon name={icon} />
        <strong>{title}</strong>
        <span class="muted">{text}</span>
      </button>
    </li>
  );
}

/** A worker that knows only the bundled packs. */
function useAnalyst(): Analyst {
  const analyst = useMemo(() => {
    const project = new Project();
    project.put(bundledFiles);
    return new Analyst(project);
  }, []);
  useEffect(() => () => analyst.stop(), []);
  return analyst;
}

/** The first screen: the author's projects, and what a new one can begin as. */
export function Start({ home, failure, onOpen }: Props): VNode {
  const analyst = useAnalyst();
  const [projects, setProjects] = useState<ProjectSummary[]>([]);
  const [beginnings, setBeginnings] = useState<Beginnings>();
  const [beginning, setBeginning] = useState<Beginning>();
  const [problem, setProblem] = useState(failure);
  const attempt = (work: () => Promise<unknown>): Promise<unknown> => work().catch(setProblem);
  const list = (): unknown => attempt(async () => setProjects((await home.projects()).projects));
  useEffect(() => setProblem(failure), [failure]);

  const openZip = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const { files, leftOut } = projectInZip(await bytesOfFile(file));
    const name = file.name.replace(/(-project)?( ?\(\d+\))?\.zip$/i, '');
    onOpen(await home.create(name, name, files), { leftOut });
  };
  const openFolder = async (): Promise<void> => {
    const id = await home.pickFolder!();
    if (id !== undefined) onOpen(id);
  };
  const create = async (name: string, title: string, { changes, start }: Made): Promise<void> => {
    const files = new Map(Object.entries(changes).map(([path, content]) => [path, bytesOf(content!)]));
    const changed =
      'starter' in beginning!
        ? [beginning.starter.firstFile]
        : [...files.keys()].filter((path) => path !== 'pack.yaml');
    onOpen(await home.create(name, title, files), { files: changed, start });
  };
  useEffect(() => {
    document.title = 'Turnwright studio';
    list();
    analyst.ask('beginnings').then(setBeginnings, () => {});
    const listening = new AbortController();
    addEventListener('focus', list, listening);
    addEventListener('drop', ({ dataTransfer }) => attempt(() => openZip(dataTransfer?.files[0])), listening);
    return () => listening.abort();
  }, []);

  const starters = beginnings?.starters.filter(({ id }) => id in STARTER_ICONS);
  return (
    <main class="start">
      <header>
        <h1>
          Turnwright <span class="muted">studio</span>
        </h1>
        <p class="muted">Make a game with the game playing beside it, and send it to a friend.</p>
      </header>
      {problem && <ProblemNote problem={problem} role="alert" />}
      {projects.length > 0 && <ProjectList home={home} projects={projects} onOpen={onOpen} onChange={list} />}
      <section aria-busy={!beginnings}>
        <h2>Make a new game</h2>
        <ul class="start-cards">
          {starters?.map((starter) => (
            <Card
              icon={STARTER_ICONS[starter.id]!}
              title={starter.title}
              text={`${starter.description}.`}
              onClick={() => setBeginning({ starter })}
            />
          ))}
        </ul>
      </section>
      <section aria-busy={!beginnings}>
        <h2>Add to one of ours</h2>
        <ul class="start-cards">
          {beginnings?.games.map((game) => (
            <Card
              icon="add"
              title={`${withArticle(game.addable.noun).replace('a', 'A')} for ${game.title}`}
              text={game.description}
              onClick={() => setBeginning({ game })}
            />
          ))}
        </ul>
      </section>
      <section>
        <h2>Open a project of your own</h2>
        <div class="row">
          <Button icon="upload" onClick={() => attempt(async () => openZip((await pickFiles('.zip'))[0]))}>
            Open a zip…
          </Button>
          {home.pickFolder && (
            <Button icon="folder" onClick={() => attempt(openFolder)}>
              Open a folder…
            </Button>
          )}
          <span class="muted">or drop a zip on this page.</span>
        </div>
      </section>
      {beginning && (
        <NewProjectDialog
          analyst={analyst}
          beginning={beginning}
          onCreate={create}
          onClose={() => setBeginning(undefined)}
        />
      )}
    </main>
  );
}
