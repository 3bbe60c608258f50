import type { ComponentType } from 'preact';
import type { Subject } from '../subject';

/**
 * A view is made afresh for each subject, and stays while only `subject.at` changes. It fills a column that scrolls,
 * under the subject's heading (an h2). To fill that without scrolling, give its root `flex: 1; min-height: 0`.
 */
export interface ViewProps {
  subject: Subject;
}

export interface View {
  /** For `studio.open(subject, id)` and the address. */
  id: string;
  /** On its tab. */
  title: string;
  shows(subject: Subject): boolean;
  component: ComponentType<ViewProps>;
}

/** `shows` for a view of these sorts of subject. */
export const every =
  (...sorts: Subject['is'][]): View['shows'] =>
  ({ is }) =>
    sorts.includes(is);
