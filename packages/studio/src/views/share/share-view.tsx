import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Cancelled } from '../../analyst';
import { Button, download, Field, ProblemNote, sizeInWords, type Problem } from '../../controls';
import { SceneInput } from '../../controls/scene-input';
import { timeAgo } from '../../controls/time';
import { useAnswer, useStudio } from '../../hooks';
import { pageData } from '../../page-data';
import { hashOf } from '../../shell/address';
import type { Studio } from '../../studio';

/** Mail makes a file a third larger, and most services stop at 25 MB. */
const MOST_MAILED = 18e6;

function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function ExportButton({ as, start, children }: { as: 'page' | 'zip'; start: string; children: string }): VNode {
  const studio = useStudio();
  const [state, setState] = useState<Problem | 'working'>();
  const run = async (): Promise<void> => {
    if (state === 'working') return;
    setState('working');
    try {
      await studio.settled();
      const order = {
        as,
        start: start || undefined,
        pageFiles: pageData.pageFiles,
        identity: studio.saver.store.identity,
      };
      const bytes = await studio.analyst.run('exported', order, { withMedia: true });
      const name = as === 'page' ? `${studio.fileStem}.html` : `${studio.fileStem}-itch.zip`;
      download(name, bytes, as === 'page' ? 'text/html' : 'application/zip');
      const isLarge = as === 'page' && bytes.length > MOST_MAILED;
      const help = isLarge
        ? 'That is too large to mail: put it on a site, or make its pictures and sounds smaller.'
        : undefined;
      setState({
        severity: isLarge ? 'warning' : 'info',
        message: `${name} (${sizeInWords(bytes.length)}) is in your downloads.`,
        help,
      });
    } catch (error) {
      setState(
        error instanceof Cancelled
          ? { message: 'The project changed meanwhile.', help: 'Try again.' }
          : (error as Problem),
      );
    }
  };
  const isBroken = studio.diagnostics.some(({ severity }) => severity === 'error');
  return (
    <>
      <div class="row">
        <Button look={as === 'page' ? 'primary' : undefined} icon="download" disabled={isBroken} onClick={run}>
          {children}
        </Button>
        <span class="muted" role="status">
          {state === 'working' && 'Making it…'}
        </span>
      </div>
      {typeof state === 'object' && <ProblemNote problem={state} role="status" />}
    </>
  );
}

function Obstacle({ studio }: { studio: Studio }): VNode | null {
  const error = studio.diagnostics.find(({ severity }) => severity === 'error');
  if (studio.overview.hasCode)
    return (
      <ProblemNote
        problem={{
          message: 'This game has code of its own, which the studio does not run.',
          help: 'Make its page with `turnwright export --allow-plugins`.',
        }}
      />
    );
  const deadEnd = studio.diagnostics.find(({ code }) => code === 'dead-end');
  if (!error && deadEnd)
    return (
      <ProblemNote
        problem={{
          severity: 'warning',
          message: 'Part of the story leads nowhere yet.',
          help: 'A player who gets there is shown a fault.',
        }}
      >
        <Button onClick={() => studio.goTo(deadEnd)}>Show me</Button>
      </ProblemNote>
    );
  if (!error) return null;
  return (
    <ProblemNote problem={{ message: 'The game has an error, so it cannot be shared yet.', help: error.message }}>
      <Button onClick={() => studio.showProblem(error)}>Show me</Button>
    </ProblemNote>
  );
}

export function ShareView(): VNode {
  const studio = useStudio();
  const { summary } = studio.saver.store;
  const [typedStart, setStart] = useState<string>();
  const usualStart = useAnswer('usualStart');
  const start = typedStart ?? usualStart ?? '';
  const moveToFolder = async (): Promise<void> => {
    const project = await studio.home.pickFolder!({ name: studio.fileStem, files: studio.project.ownFiles });
    if (project !== undefined) location.hash = hashOf({ project });
  };
  return (
    <div class="page">
      <Obstacle studio={studio} />
      <Card title="Send it to a friend">
        <p class="muted">
          The whole game in one file, which plays in any browser, on a phone too, with nothing to install.
        </p>
        <Field label="Begin at" hint="Name a scene to take players straight there. Leave it empty for the whole game.">
          {(control) => <SceneInput {...control} value={start} placeholder="the start" onChange={setStart} />}
        </Field>
        <ExportButton as="page" start={start}>
          Download the page
        </ExportButton>
      </Card>
      <Card title="Put it on itch.io">
        <p class="muted">
          Make a new project there, of the kind “HTML”. Upload this zip, and tick “This file will be played in the
          browser”.
          {start && ` It begins at ${start} too.`}
        </p>
        <ExportButton as="zip" start={start}>
          Download the zip for itch.io
        </ExportButton>
      </Card>
      <Card title="Keep a copy of your work">
        <p class="muted">
          The project is kept in {summary.where}.{' '}
          {summary.isInBrowser
            ? `Clearing the browser’s data would remove it, so download it now and then. ${summary.downloaded ? `It was last downloaded ${timeAgo(summary.downloaded)}.` : 'It has never been downloaded.'}`
            : 'A zip of its files opens in any other studio.'}
        </p>
        <div class="row wrap">
          <Button icon="download" onClick={() => studio.downloadProject()}>
            Download the project
          </Button>
          {summary.isInBrowser && studio.home.pickFolder && (
            <Button icon="folder" onClick={() => studio.attempt(moveToFolder)}>
              Go on in a folder…
            </Button>
          )}
        </div>
      </Card>
    </div>
  );
}
