import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Analyst } from '../analyst';
import { Button, bytesOfFile, pickFiles, ProblemNote, useDataAddress, type Problem } from '../controls';
import { withArticle } from '../dialogs/blanks';
import type { Home } from '../homes/home';
import type { ProjectSummary } from '../index';
import { bundledFiles } from '../page-data';
import { bytesOf } from '../project/content';
import { Project } from '../project/project';
import { projectInZip } from '../project/zip';
import type { GameCard, Made, StarterCard } from '../worker/requests/scaffolds';
import { NewProjectDialog, type Beginning } from './new-project';
import { ProjectList } from './project-list';
import { STARTER_ART } from './starter-art';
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

/** Finding them means loading every bundled game, so they are kept for the next visit to this screen. */
let knownGames: GameCard[] | undefined;

function Card({
  title,
  text,
  onClick,
  children,
}: {
  title: string;
  text?: string;
  onClick(): void;
  children: VNode;
}): VNode {
  return (
    <li class="card start-card target">
      {children}
      <button aria-description={text} onClick={onClick}>
        {title}
      </button>
      <span class="muted">{text}</span>
    </li>
  );
}

function Cover({ path = '' }: { path?: string }): VNode {
  const address = useDataAddress(path, bundledFiles.get(path));
  return address ? <img class="start-art" src={address} alt="" /> : <span class="start-art" />;
}

/** Holds the place of cards that are on their way. */
const Waiting = (): VNode => (
  <>
    {[1, 2, 3].map(() => (
      <li class="card" aria-hidden />
    ))}
  </>
);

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
  const [starters, setStarters] = useState<StarterCard[]>();
  const [games, setGames] = useState(knownGames);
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
    void attempt(async () => {
      setStarters((await analyst.ask('starters')).filter(({ id }) => id in STARTER_ART));
      setGames((knownGames ??= await analyst.ask('bundledGames')));
    });
    const listening = new AbortController();
    addEventListener('focus', list, listening);
    addEventListener('drop', ({ dataTransfer }) => attempt(() => openZip(dataTransfer?.files[0])), listening);
    return () => listening.abort();
  }, []);

  return (
    <main class="start">
      <header class="row wrap">
        <div class="grow">
          <h1>
            Turnwright <span class="muted">studio</span>
          </h1>
          <p class="muted">Make a game with the game playing beside it, and send it to a friend.</p>
        </div>
        <Button
          icon="upload"
          title="Open a project of your own. You can drop its zip on this page too."
          onClick={() => attempt(async () => openZip((await pickFiles('.zip'))[0]))}
        >
          Open a zip…
        </Button>
        {home.pickFolder && (
          <Button
            icon="folder"
            title="Open a project of your own, and keep it in its folder."
            onClick={() => attempt(openFolder)}
          >
            Open a folder…
          </Button>
        )}
      </header>
      {problem && <ProblemNote problem={problem} role="alert" />}
      {projects.length > 0 && <ProjectList home={home} projects={projects} onOpen={onOpen} onChange={list} />}
      <section aria-busy={!starters}>
        <h2>Make a new game</h2>
        <ul class="start-cards">
          {starters?.map((starter) => (
            <Card title={starter.title} text={`${starter.description}.`} onClick={() => setBeginning({ starter })}>
              {STARTER_ART[starter.id]!}
            </Card>
          )) ?? <Waiting />}
        </ul>
      </section>
      <section aria-busy={!games}>
        <h2>Add to one of ours</h2>
        <ul class="start-cards">
          {games?.map((game) => (
            <Card
              title={`${withArticle(game.addable.noun).replace('a', 'A')} for ${game.title}`}
              text={game.description}
              onClick={() => setBeginning({ game })}
            >
              <Cover path={game.cover} />
            </Card>
          )) ?? <Waiting />}
        </ul>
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
