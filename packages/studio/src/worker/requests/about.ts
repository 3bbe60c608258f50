import { editPack, type PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import type { Changes } from '../../project/content';
import type { Context } from '../context';

/** What pack.yaml tells players of the game. Its authors have commas between them. */
export type About = Record<'title' | 'description' | 'authors', string>;

export function about({ analysis: { chain } }: Context): About {
  const { title = '', description = '', authors = [] } = chain?.main.info ?? {};
  return { title, description, authors: authors.join(', ') };
}

/** Only what differs is written, and what is emptied is taken out. */
export function aboutChanges(context: Context, typed: Partial<About>): Changes {
  const old = about(context);
  const edits = Object.entries(typed).flatMap(([key, text]): PackEdit[] => {
    const value = key === 'authors' ? text.split(',').flatMap((name) => name.trim() || []) : text.trim();
    if (text === old[key as keyof About]) return [];
    return [value.length > 0 ? { op: 'set', path: [key], value } : { op: 'remove', path: [key] }];
  });
  return Object.fromEntries(editPack(context.analysis, context.text, edits));
}
