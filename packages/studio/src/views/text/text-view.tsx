import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, ProblemNote } from '../../controls';
import { useStudio } from '../../hooks';
import { isOwn, isText, packOf, shownPath } from '../../project/content';
import type { Location } from '../../subject';
import type { ViewProps } from '../view';
import { Editor } from './editor';
import { MediaFile } from './media-file';
import { Places } from './places';
import { ProblemBar } from './problem-bar';
import './text.css';

const MOST_USES = 300;

/** A file that is not UTF-8 was most likely saved by a Western European Windows. */
function Garbled({ path }: { path: string }): VNode {
  const studio = useStudio();
  const convert = (): unknown =>
    studio.edit(`Convert ${path}`, {
      [path]: new TextDecoder('windows-1252').decode(studio.project.bytes(path)).replaceAll('\0', ''),
    });
  const problem = {
    message: 'This file is not saved as UTF-8, so typing in it would spoil its accents.',
    help: 'Convert it, and undo if they come out wrong.',
  };
  return (
    <div class="text-banner">
      <ProblemNote problem={problem}>
        <Button onClick={convert}>Convert</Button>
      </ProblemNote>
    </div>
  );
}

function FileText({ at, takesFocus, isNamed }: { at: Location; takesFocus: boolean; isNamed: boolean }): VNode {
  const studio = useStudio();
  const path = at.file;
  const [host, editor] = [useRef<HTMLDivElement>(null), useRef<Editor>(null!)];
  const [line, setLine] = useState(at.line);
  const [uses, setUses] = useState<Location[]>();
  const problems = useMemo(() => studio.diagnostics.filter(({ file }) => file === path), [studio.diagnostics, path]);
  const isGarbled = problems.some(({ code }) => code === 'bad-encoding');
  const isReadOnly = !isOwn(path) || isGarbled;

  const focus = (): void => editor.current.view.focus();
  const lookUp = (which: 'definition' | 'references'): unknown =>
    studio.attempt(async () => {
      const found = await studio.language.places(which, editor.current.cursor);
      if (!found[0]) studio.say({ message: 'Put the cursor on the name of a scene, a variable or the like first.' });
      else if (which === 'definition') await studio.goTo(found[0], 'text');
      else setUses(found);
    });
  const rename = (): unknown => studio.rename(editor.current.cursor);
  const keys = {
    F12: () => lookUp('definition'),
    'Shift-F12': () => lookUp('references'),
    F2: rename,
    F1: () => editor.current.explain(),
    'Mod-.': () => host.current!.parentElement!.querySelector<HTMLElement>('[data-fix]')?.focus(),
  };
  useLayoutEffect(() => {
    const onCursor = (): void => setLine(editor.current.cursor.line);
    editor.current = new Editor({ studio, path, parent: host.current!, isReadOnly, keys, onCursor });
    return () => editor.current.destroy();
  }, [path, isReadOnly]);
  useLayoutEffect(() => {
    editor.current.show(at);
    if (takesFocus) focus();
  }, [at, isReadOnly]);
  useEffect(() => {
    if (studio.analysed === studio.project.revision) editor.current.mark(problems);
  }, [problems, isReadOnly]);
  useEffect(
    () => void (uses && host.current!.parentElement!.querySelector<HTMLElement>('.places button')?.focus()),
    [uses],
  );

  const problem =
    problems.find((each) => each.line <= line && line <= each.endLine) ??
    problems.find(({ severity }) => severity === 'error');
  return (
    <div class="text-view">
      <div class="toolbar">
        <span class="grow clipped muted small">{isNamed && shownPath(path)}</span>
        {/\.ya?ml$/i.test(path) && (
          <>
            <Button look="quiet" title="Go to where the name at the cursor is defined (F12)" onClick={keys.F12}>
              Definition
            </Button>
            <Button
              look="quiet"
              title="List where the name at the cursor is used (Shift+F12)"
              onClick={keys['Shift-F12']}
            >
              Uses
            </Button>
            <Button
              look="quiet"
              title="Rename the name at the cursor, everywhere (F2)"
              disabled={isReadOnly}
              onClick={rename}
            >
              Rename
            </Button>
          </>
        )}
      </div>
      {!isOwn(path) && (
        <div class="text-banner">
          <ProblemNote
            problem={{
              severity: 'info',
              message: `This file belongs to ${packOf(path)}, so it is only for reading.`,
              help: 'Change things in their tables and forms: that is kept in your project, as a `patch`.',
            }}
          />
        </div>
      )}
      {isGarbled && isOwn(path) && <Garbled path={path} />}
      <div class="editor" ref={host} />
      <p id="leaving-text" class="unseen">
        Tab indents. To leave the text, press Escape and then Tab.
      </p>
      {uses && (
        <section class="uses" aria-label="Uses">
          <div class="row">
            <span class="grow muted">{uses.length === 1 ? 'In one place' : `In ${uses.length} places`}</span>
            <Button look="quiet" icon="close" label="Close the uses" onClick={() => (setUses(undefined), focus())} />
          </div>
          <Places places={uses.slice(0, MOST_USES)} />
        </section>
      )}
      {problem && !isGarbled && (
        <ProblemBar problem={problem} onShow={() => (editor.current.show(problem), focus())} onFixed={focus} />
      )}
    </div>
  );
}

/** The file that a subject is written in, from the place where it begins. */
export function TextView({ subject }: ViewProps): VNode | null {
  const studio = useStudio();
  const [at, setAt] = useState<Location | null>();
  useEffect(
    () => void studio.attempt(async () => setAt(subject.at ?? (await studio.ask('locate', subject)) ?? null)),
    [subject],
  );
  if (at === undefined) return null;
  if (!at || !studio.project.bytes(at.file))
    return (
      <div class="empty">
        <p>{at ? `There is no file called ${at.file} now.` : 'The files say nothing of this yet.'}</p>
        <Button onClick={() => studio.open(at ? { is: 'versions', id: at.file } : { is: 'file', id: 'pack.yaml' })}>
          {at ? 'See its earlier versions' : 'Open pack.yaml'}
        </Button>
      </div>
    );
  if (!isText(at.file)) return <MediaFile path={at.file} />;
  return <FileText key={at.file} at={at} takesFocus={at === subject.at} isNamed={subject.is !== 'file'} />;
}
