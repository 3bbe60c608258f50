import type { View } from '@turnwright/engine/play-api';

/** The ids of the enabled choices that a link in the newest passage or in the question takes. */
export function linkedChoices({ styled = [], prompt }: Pick<View, 'styled' | 'prompt'>): Set<string> {
  const runs = [...styled.flat(), ...(prompt?.styledQuestion ?? [])];
  const linked = new Set(runs.filter(({ text }) => text.trim()).map(({ choice }) => choice));
  return new Set(prompt?.choices?.flatMap(({ id, enabled }) => (enabled && linked.has(id) ? id : [])));
}
