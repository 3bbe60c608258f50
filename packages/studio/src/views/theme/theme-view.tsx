import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { Button, Field, ProblemNote, TextField } from '../../controls';
import { CellControl, Controls } from '../../forms/cell-control';
import { useEditing, useNewEditing } from '../../forms/editing';
import { Missing } from '../../forms/missing';
import { useAnswer, useStudio } from '../../hooks';
import type { Cell } from '../../worker/forms/parts';
import type { About } from '../../worker/requests/about';
import type { ThemeForm } from '../../worker/requests/theme';
import type { ViewProps } from '../view';
import { FileField } from './file-slot';
import { PALETTES } from './palettes';
import './theme.css';

const COLORS: Record<string, string> = {
  background: 'Background',
  text: 'Text',
  accent: 'Headings and choices',
  muted: 'Older text',
  border: 'Lines',
  good: 'A win, and gauges',
  bad: 'A loss',
  ground: 'The ground of a map',
};
const SHOWN = {
  turns: 'The count of turns',
  numbers: 'The numbers beside the choices',
  verdict: '“You win!” and “You lose.”',
  scores: 'The best scores',
};

function Section({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack">
      <div>
        <h3>{title}</h3>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

function Words(): VNode | null {
  const [studio, about] = [useStudio(), useAnswer('about')];
  const [isUntitled, setUntitled] = useState(false);
  if (!about) return null;
  const edit = (key: keyof About, text: string): void => {
    if (key === 'title') setUntitled(!text.trim());
    if (key === 'title' && !text.trim()) return;
    studio.game.showTitle();
    void studio.edit(`Set the ${key}`, () => studio.ask('aboutChanges', { [key]: text }), `about ${key}`);
  };
  return (
    <>
      <Field
        label="Title"
        problems={
          isUntitled
            ? [{ severity: 'info', message: 'A game needs a title, so it keeps its last until you type one.' }]
            : []
        }
      >
        {(control) => (
          <TextField
            {...control}
            value={about.title}
            onEdit={(text) => edit('title', text)}
            onFocusOut={() => setUntitled(false)}
          />
        )}
      </Field>
      <Field label="Description">
        {(control) => (
          <TextField
            {...control}
            multiline
            value={about.description}
            placeholder="A sentence or two"
            onEdit={(text) => edit('description', text)}
          />
        )}
      </Field>
      <Field label="Authors">
        {(control) => (
          <TextField
            {...control}
            value={about.authors}
            placeholder="With commas between them"
            onEdit={(text) => edit('authors', text)}
          />
        )}
      </Field>
    </>
  );
}

function ThemeCell({ cell, title }: { cell: Cell; title: string }): VNode {
  const [editing, id] = [useEditing(), useId()];
  return (
    <div class="field">
      <label for={id}>{title}</label>
      <CellControl cell={{ ...cell, name: title, title }} id={id} describedBy={`${id}-notes`} placeholder="automatic" />
      <div id={`${id}-notes`}>
        {editing.problemsOf(cell).map((problem) => (
          <ProblemNote problem={problem} />
        ))}
      </div>
    </div>
  );
}

function Colors({ colors }: { colors: Cell[] }): VNode {
  const studio = useStudio();
  const apply = (name: string): Promise<boolean> =>
    studio.edit(`Use the colours ${name}`, () =>
      studio.ask(
        'editPack',
        Object.entries(PALETTES[name]!).map(([key, value]) => ({ op: 'set', path: ['theme', 'colors', key], value })),
      ),
    );
  const ordered = Object.keys(COLORS).flatMap((key) => colors.filter(({ title }) => title === key));
  return (
    <>
      <div class="theme-palettes" role="group" aria-label="Sets of colours">
        {Object.entries(PALETTES).map(([name, { background, text, accent }]) => (
          <button style={{ background, color: text, borderBottomColor: accent }} onClick={() => apply(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="theme-grid">
        {ordered.map((cell) => (
          <ThemeCell key={cell.title} cell={cell} title={COLORS[cell.title]!} />
        ))}
      </div>
    </>
  );
}

function Shown({ hide: { path, items = [] } }: { hide: Cell }): VNode {
  const studio = useStudio();
  // The boxes answer at once, and the files a moment later.
  const [draft, setDraft] = useState<string[]>();
  const hidden = draft ?? items;
  const toggle = async (part: string): Promise<void> => {
    const value = hidden.includes(part) ? hidden.filter((each) => each !== part) : [...hidden, part];
    setDraft(value);
    await studio.edit(`${hidden.includes(part) ? 'Show' : 'Hide'} the ${part}`, () =>
      studio.ask('editPack', [value.length > 0 ? { op: 'set', path, value } : { op: 'remove', path }]),
    );
    await studio.settled();
    setDraft((latest) => (latest === value ? undefined : latest));
  };
  return (
    <div class="field">
      {Object.entries(SHOWN).map(([part, title]) => (
        <label class="row theme-shown">
          <input type="checkbox" checked={!hidden.includes(part)} onChange={() => toggle(part)} />
          {title}
        </label>
      ))}
    </div>
  );
}

function StyleSheet({ css: { cell, file, at } }: Pick<ThemeForm, 'css'>): VNode {
  const studio = useStudio();
  const isOwn = cell.isWritten && !cell.base;
  const open = async (): Promise<unknown> => {
    if (isOwn && at) return studio.goTo(at, 'text');
    const path = isOwn ? file : (await studio.make('Add a style sheet', () => studio.ask('newStyleSheet'))).path;
    return studio.open({ is: 'file', id: path });
  };
  return (
    <>
      <div class="row">
        <Button icon="edit" onClick={() => studio.attempt(open)}>
          {isOwn ? 'Edit the style sheet' : 'Write a style sheet'}
        </Button>
        {cell.isWritten && (
          <Button
            look="quiet"
            icon="trash"
            label="Remove the style sheet"
            onClick={() => studio.edit('Remove the style sheet', () => studio.ask('fileRemoval', cell.path))}
          />
        )}
      </div>
      {cell.troubles?.map((problem) => (
        <ProblemNote problem={problem} />
      ))}
    </>
  );
}

/** The game's title and its look, each change of which shows in the game at once. */
export function ThemeView({ subject }: ViewProps): VNode {
  const { game } = useStudio();
  const form = useAnswer('theme');
  const editing = useNewEditing(form?.lists);
  useEffect(() => () => game.showTitle(false), [game]);
  if (!form) return <Missing subject={subject} isLoading={form === undefined} />;
  const { cover, icon, text, heading } = form.files;
  const isAtTitle = game.state !== undefined && !game.state.scene && !game.state.ending;
  return (
    <>
      <div class="toolbar theme-screens" role="group" aria-label="What the game shows">
        <span class="muted">See it on</span>
        <Button look="quiet" aria-pressed={isAtTitle} disabled={!game.state} onClick={() => game.showTitle()}>
          The title screen
        </Button>
        <Button look="quiet" aria-pressed={!isAtTitle} disabled={!game.state} onClick={() => game.showTitle(false)}>
          A game in play
        </Button>
      </div>
      <Controls editing={editing} class="page theme">
        <Section title="Title screen">
          <Words />
          <FileField
            slot={cover}
            sort="image"
            title="Cover"
            hint="A picture above the title"
            onChange={() => game.showTitle()}
          />
          <FileField slot={icon} sort="image" title="Icon" hint="A small square, for the browser’s tab" />
        </Section>
        <Section
          title="Colours"
          hint="Begin from a set, or pick your own. The game keeps text readable on any background."
        >
          <Colors colors={form.colors} />
        </Section>
        <Section title="Fonts">
          <FileField slot={text} sort="font" title="Story font" hint="For the story and the choices" />
          <FileField slot={heading} sort="font" title="Title font" hint="For titles and headings" />
        </Section>
        <Section title="What players see">
          <Shown hide={form.hide} />
          <ThemeCell cell={form.frame} title="The frame of boxes" />
        </Section>
        <Section title="Style sheet" hint="If you know some CSS, you can change anything else.">
          <StyleSheet css={form.css} />
        </Section>
      </Controls>
    </>
  );
}
