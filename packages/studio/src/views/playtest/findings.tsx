import { counted } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Icon, ProblemNote } from '../../controls';
import { adviceInForms } from '../../forms/advice';
import { useStudio } from '../../hooks';
import type { Flaw, Report } from '../../odds/report';
import { isOwn, shownPath } from '../../project/content';
import { ReplayBar } from './replay-bar';

const MOST_STEPS = 8;
const MORE = 100;

function wayInWords({ way }: Flaw): string {
  if (way.length === 0) return 'It comes before the first answer.';
  const steps = way.length > MOST_STEPS ? ['…', ...way.slice(-MOST_STEPS)] : way;
  return `The way there, in ${counted(way.length, 'turn')}: ${steps.join(' → ')}`;
}

export function Flaws({
  flaws,
  shown,
  onShow,
}: {
  flaws: Flaw[];
  shown?: Flaw;
  onShow(flaw: Flaw | undefined): void;
}): VNode {
  const studio = useStudio();
  return (
    <section class="stack">
      <h3>Flaws that a player can run into</h3>
      {flaws.map((flaw) => (
        <div class="stack playtest-flaw">
          <ProblemNote problem={{ ...flaw.diagnostic, help: adviceInForms(flaw.diagnostic) }} />
          <p class="muted small">
            {wayInWords(flaw)}
            {!flaw.replay && '. The dice must also fall in a rare way.'}
          </p>
          <div class="row">
            <Button onClick={() => studio.goTo(flaw.diagnostic)}>Show me</Button>
            {flaw.replay && (
              <Button
                icon="play"
                aria-pressed={shown === flaw}
                onClick={() => onShow(shown === flaw ? undefined : flaw)}
              >
                Play it
              </Button>
            )}
          </div>
          {shown === flaw && <ReplayBar replay={flaw.replay!} />}
        </div>
      ))}
    </section>
  );
}

export function Reassurance({ children }: { children: string }): VNode {
  return (
    <p class="playtest-method muted">
      <Icon name="check" />
      {children}
    </p>
  );
}

export function Unseen({ report, unseen }: { report: Report; unseen: Report['unseen'] }): VNode {
  const studio = useStudio();
  const [length, setLength] = useState(8);
  const ordered = unseen.toSorted((a, b) => Number(isOwn(b.at.file)) - Number(isOwn(a.at.file)));
  return (
    <section class="stack">
      <div class="playtest-head">
        <h3>{report.isExact ? 'Never reached' : 'Not seen in these games'}</h3>
        <p class="muted">
          {report.isExact ? `No ${report.remembers ? 'first ' : ''}game can come to these.` : 'They may only be rare.'}
        </p>
      </div>
      <ul class="playtest-list">
        {ordered.slice(0, length).map(({ kind, id, at }) => (
          <li class="row wrap">
            <button class="playtest-name clipped" onClick={() => studio.goTo(at)}>
              {id}
            </button>
            <span class="muted small">
              {kind === 'message' ? 'a message' : kind} · {shownPath(at.file)}, line {at.line}
            </span>
          </li>
        ))}
      </ul>
      {unseen.length > length && (
        <button class="link" onClick={() => setLength(length + MORE)}>
          {(unseen.length - length).toLocaleString('en')} more…
        </button>
      )}
    </section>
  );
}
