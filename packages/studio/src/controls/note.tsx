import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';

/** The engine's words, in which backticks mark code. */
export function Words({ text }: { text: string }): VNode {
  return <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}

export interface Problem {
  /** An error if it is not given. */
  severity?: 'error' | 'warning' | 'info';
  message: string;
  help?: string;
}

interface Props {
  /** A diagnostic, a UsageError or any other error will do. */
  problem: Problem;
  /** For the `aria-describedby` of its control. */
  id?: string;
  /** `alert` for what answers a click, so that a screen reader says it. */
  role?: 'alert' | 'status';
  /** Buttons. */
  children?: ComponentChildren;
}

/** What is wrong and what to do, in its place. */
export function ProblemNote({ problem: { severity = 'error', message, help }, id, role, children }: Props): VNode {
  return (
    <div class={`note ${severity}`} id={id} role={role}>
      <Icon name={severity} />
      <p class="grow">
        <Words text={message} />{' '}
        {help && (
          <span class="muted">
            <Words text={help} />
          </span>
        )}
      </p>
      {children}
    </div>
  );
}
