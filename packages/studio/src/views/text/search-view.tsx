import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Field } from '../../controls';
import { useStudio } from '../../hooks';
import { isText, type Changes } from '../../project/content';
import type { Project } from '../../project/project';
import { editedText, plainText } from '../../project/text-edits';
import type { Location } from '../../subject';
import type { ViewProps } from '../view';
import { Places } from './places';

interface Query {
  text: string;
  replacement: string;
  matchesCase: boolean;
  isWholeWord: boolean;
}

const MOST_SHOWN = 300;

/** Kept while the author looks at what was found. */
let lastQuery: Query = { text: '', replacement: '', matchesCase: false, isWholeWord: false };

function find(project: Project, paths: string[], { text, matchesCase, isWholeWord }: Query): Required<Location>[] {
  if (text === '') return [];
  const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const letter = String.raw`[\p{L}\p{M}\p{N}_]`;
  const pattern = new RegExp(
    isWholeWord ? `(?<!${letter})${literal}(?!${letter})` : literal,
    matchesCase ? 'gu' : 'giu',
  );
  const inLine = (file: string, line: number, written: string): Required<Location>[] =>
    [...written.matchAll(pattern)].map(({ 0: found, index }) => ({
      file,
      line,
      column: index + 1,
      endLine: line,
      endColumn: index + found.length + 1,
    }));
  return paths.flatMap((path) =>
    plainText(project.text(path)!)
      .split('\n')
      .flatMap((written, index) => inLine(path, index + 1, written)),
  );
}

function replacing(project: Project, places: Required<Location>[], newText: string): Changes {
  const changed = [...new Set(places.map(({ file }) => file))].map((path) => {
    const edits = places
      .filter(({ file }) => file === path)
      .map(({ line, column, endColumn }) => ({
        newText,
        range: { start: { line: line - 1, character: column - 1 }, end: { line: line - 1, character: endColumn - 1 } },
      }));
    return [path, editedText(project.text(path)!, edits)];
  });
  return Object.fromEntries(changed) as Changes;
}

const placesInWords = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'place' : 'places'}`;

/** Find and replace in all of the project's own text. A subject's id is what to find. */
export function SearchView({ subject }: ViewProps): VNode {
  const studio = useStudio();
  const { project } = studio;
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState({ ...lastQuery, text: subject.id ?? lastQuery.text });
  const set = (change: Partial<Query>): void => setQuery((lastQuery = { ...query, ...change }));
  useEffect(() => input.current!.select(), [subject]);
  const places = useMemo(() => {
    // Schemas are generated, and writing a garbled file back would spoil it.
    const garbled = studio.diagnostics.flatMap(({ code, file }) => (code === 'bad-encoding' ? file : []));
    return find(
      project,
      project.paths.filter((path) => isText(path) && !path.endsWith('.json') && !garbled.includes(path)),
      query,
    );
  }, [project.revision, studio.diagnostics, query.text, query.matchesCase, query.isWholeWord]);
  const replace = async (some: typeof places): Promise<void> => {
    if (await studio.edit(`Replace “${query.text}”`, replacing(project, some, query.replacement)))
      studio.say({ message: `Replaced in ${placesInWords(some.length)}.` });
  };
  const check = (key: 'matchesCase' | 'isWholeWord', label: string): VNode => (
    <label class="row">
      <input
        type="checkbox"
        checked={query[key]}
        onChange={({ currentTarget }) => set({ [key]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <div class="page search-view">
      <div class="stack">
        <div class="row">
          <Field label="Find">
            {(control) => (
              <input
                {...control}
                ref={input}
                value={query.text}
                onInput={({ currentTarget }) => set({ text: currentTarget.value })}
              />
            )}
          </Field>
          <Field label="Replace with">
            {(control) => (
              <input
                {...control}
                value={query.replacement}
                onInput={({ currentTarget }) => set({ replacement: currentTarget.value })}
              />
            )}
          </Field>
        </div>
        <div class="row wrap">
          {check('matchesCase', 'Match case')}
          {check('isWholeWord', 'Whole words')}
          <span class="grow" />
          <Button disabled={places.length === 0} onClick={() => replace(places)}>
            Replace all
          </Button>
        </div>
        <p class="muted" role="status">
          {query.text === ''
            ? 'This looks in all of the project’s files. To change the id of a scene or a variable, Rename is safer: it keeps players’ saves working.'
            : places.length === 0
              ? 'Nothing was found.'
              : `Found in ${placesInWords(places.length)}.${places.length > MOST_SHOWN ? ` These are the first ${MOST_SHOWN}.` : ''}`}
        </p>
      </div>
      <Places
        places={places.slice(0, MOST_SHOWN)}
        extra={(place) => (
          <Button
            look="quiet"
            aria-label={`Replace in ${place.file}, line ${place.line}`}
            onClick={() => replace([place])}
          >
            Replace
          </Button>
        )}
      />
    </div>
  );
}
