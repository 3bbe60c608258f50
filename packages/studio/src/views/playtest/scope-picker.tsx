import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Field } from '../../controls';
import { SceneInput } from '../../controls/scene-input';
import { useStudio } from '../../hooks';
import { CUSTOM_ID, WHOLE_GAME, type Scope } from '../../odds/report';

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function settingOf(line: string): [string, string] {
  const [, name, value] = /^([^=:\s]+)\s*[=:]\s*(.*)$/.exec(line) ?? [];
  if (name === undefined) throw new Error(`Write each starting value like \`gold = 10\`, and not \`${line}\`.`);
  return [name, value!];
}

/** Where play begins, with what, and what counts as a win. */
export function ScopeDialog({ onClose }: { onClose(): void }): VNode {
  const studio = useStudio();
  const { scope, scopes } = studio.odds;
  const [start, setStart] = useState(scope.start ?? '');
  const [goal, setGoal] = useState(scope.goal ?? '');
  const [values, setValues] = useState(
    Object.entries(scope.set ?? {})
      .map(([name, value]) => `${name} = ${String(value)}`)
      .join('\n'),
  );
  const [tries, setTries] = useState(
    Object.fromEntries(Object.entries(scope.try ?? {}).map(([id, all]) => [id, all.join(', ')])),
  );
  const run = async (): Promise<void> => {
    const tried = scopes.questions
      .map((id) => [id, linesOf((tries[id] ?? '').replaceAll(',', '\n'))] as const)
      .filter(([, all]) => all.length > 0);
    const words = [
      start ? `From ${start}` : 'From the start',
      values.trim() && `with ${linesOf(values).join(', ')}`,
      goal.trim() && `until ${goal.trim()}`,
      tried.length > 0 && 'with your answers',
    ];
    const custom: Scope = {
      id: CUSTOM_ID,
      title: words.filter(Boolean).join(', '),
      start: start || undefined,
      goal: goal.trim() || undefined,
      set: Object.fromEntries(linesOf(values).map(settingOf)),
      try: Object.fromEntries(tried),
    };
    await studio.ask('checkScope', custom);
    studio.odds.choose(custom);
    onClose();
  };
  return (
    <Dialog title="Choose what the odds are for" onClose={onClose} action={{ label: 'Work out the odds', run }}>
      <p class="muted">Fill in only what you need. This changes no file.</p>
      <Field label="Begin at">
        {(control) => <SceneInput {...control} value={start} placeholder="the start" onChange={setStart} />}
      </Field>
      <Field label="Goal" hint="The game counts as won as soon as this is true, as in `gold >= 100`.">
        {(control) => (
          <input
            {...control}
            value={goal}
            placeholder="any winning ending"
            spellcheck={false}
            onInput={({ currentTarget }) => setGoal(currentTarget.value)}
          />
        )}
      </Field>
      <Field label="Starting values" hint="One on each line, as in `gold = 10`.">
        {(control) => (
          <textarea
            {...control}
            value={values}
            placeholder="as the game has them"
            spellcheck={false}
            onInput={({ currentTarget }) => setValues(currentTarget.value)}
          />
        )}
      </Field>
      {scopes.questions.length > 0 && (
        <details
          class="stack"
          open={Object.keys(tries).length > 0 || studio.odds.report?.obstacle?.reason === 'open-question'}
        >
          <summary>Answers to try where the player types</summary>
          <div class="stack">
            <p class="muted small">Put commas between them. Only these are then given.</p>
            {scopes.questions.map((id) => (
              <Field label={`At ${id}`}>
                {(control) => (
                  <input
                    {...control}
                    value={tries[id] ?? ''}
                    placeholder="anything"
                    onInput={({ currentTarget }) => setTries({ ...tries, [id]: currentTarget.value })}
                  />
                )}
              </Field>
            ))}
          </div>
        </details>
      )}
    </Dialog>
  );
}

export function ScopePicker(): VNode {
  const { odds } = useStudio();
  const [isEditing, setEditing] = useState(false);
  const all = [WHOLE_GAME, ...odds.scopes.parts, ...(odds.custom ? [odds.custom] : [])];
  return (
    <div class="toolbar playtest-scope">
      <label class="row">
        <span class="muted">Odds for</span>
        <select value={odds.scope.id} onChange={({ currentTarget }) => odds.choose(all[currentTarget.selectedIndex]!)}>
          {all.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
      </label>
      <Button look="quiet" icon="flag" onClick={() => setEditing(true)}>
        Start and goal…
      </Button>
      {isEditing && <ScopeDialog onClose={() => setEditing(false)} />}
    </div>
  );
}
