import type { VNode } from 'preact';
import { TextField } from '../../controls';
import { useAnswer, useStudio } from '../../hooks';
import type { ViewProps } from '../view';

export function TextView({ subject }: ViewProps): VNode | null {
  const studio = useStudio();
  const path = (useAnswer('locate', subject) ?? subject.at)?.file;
  if (path === undefined) return null;
  const onEdit = (text: string): unknown => studio.edit(`Typing in ${path}`, { [path]: text }, path);
  return <TextField multiline aria-label={path} value={studio.project.text(path) ?? ''} onEdit={onEdit} />;
}
