// `new`, for Start and for Add.
import * as authoring from '@turnwright/authoring';
import { nodeIn } from '@turnwright/authoring/edit-pack/content';
import type { PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import { singular } from '@turnwright/authoring/scaffold/names';
import type { Path } from '@turnwright/authoring/yaml/edit';
import {
  blueprintsOf,
  loadPack,
  themeOf,
  UsageError,
  type Blueprint,
  type Filling,
  type Pack,
} from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import type { Blank } from '@turnwright/engine/describe/blanks';
import { freeId, newId } from '../../forms/new-id';
import type { Changes } from '../../project/content';
import type { Context } from '../context';
import { BEGINNINGS } from './beginnings';
import { editPack } from './edit-pack';
import { openables } from './subjects';

/** A blueprint as plain data. */
export interface Addable {
  id: string;
  /** What one of them is called: `animal` for the kind `animals`. */
  noun: string;
  description?: string;
  blanks: Omit<Blank, 'read'>[];
  namedBy?: string;
}

/** What the author has typed, by the id of each blank. The new thing's own id is under `id`. */
export type Typed = Record<string, string>;

export interface Made {
  changes: Changes;
  /** The scene at which the template says to try it. */
  start?: string;
}

/** By the id of a blank, why its answer will not do. */
export type Outcome = Made | { refusals: Record<string, string> };

/** Nobody is asked to type a map: it begins as open ground with the start in a corner, and opens in the Painter. */
const BLANK_LAYOUT = `@${'.'.repeat(11)}\n${`${'.'.repeat(12)}\n`.repeat(7)}`;
const isLayout = (what: string, { id, isLong }: Blank): boolean => what === 'maps' && id === 'layout' && isLong;

function addableOf({ id, is, description, blanks, namedBy }: Blueprint): Addable {
  const wanted = blanks.filter((blank) => blank.need !== 'flag-only' && !isLayout(id, blank));
  // JSON leaves out the functions.
  const asked = JSON.parse(JSON.stringify(wanted)) as Addable['blanks'];
  return { id, noun: (is === 'kind' ? singular(id) : id).replaceAll('_', ' '), description, blanks: asked, namedBy };
}

/** Undefined while the project has errors. Pictures and sounds begin with a file, so they have a page of their own. */
export function addables({ analysis: { pack } }: Context): Addable[] | undefined {
  const namesFile = (id: string): boolean =>
    Object.values(pack!.program.kinds.find((kind) => kind.id === id)?.schema.properties ?? {}).some(
      ({ media }) => media,
    );
  return (
    pack && blueprintsOf(pack).flatMap((each) => (each.is === 'kind' && namesFile(each.id) ? [] : addableOf(each)))
  );
}

async function made(
  { source, folder }: Context,
  pack: Pack,
  what: string,
  typed: Typed,
  mod?: authoring.Draft,
): Promise<Outcome> {
  const blueprint = blueprintsOf(pack).find(({ id }) => id === what)!;
  const [answers, refusals] = [new Map<string, Filling>(), {} as Record<string, string>];
  for (const blank of blueprint.blanks) {
    const text = isLayout(what, blank) ? BLANK_LAYOUT : typed[blank.id];
    const reading = text?.trim() ? blank.read(text) : undefined;
    if (reading && 'answer' in reading) answers.set(blank.id, reading.answer);
    else if (reading || blank.need === 'required') refusals[blank.id] = reading?.refusal ?? 'Fill this in.';
  }
  const id = typed.id?.trim() || authoring.suggestedId(blueprint, answers) || '';
  if (!authoring.isId(id) && (id || !refusals[blueprint.namedBy!]))
    refusals.id = `${id ? '' : 'Give it an id. '}${authoring.ID_RULE}`;
  if (Object.keys(refusals).length > 0) return { refusals };
  const tried = await authoring.tryAddition({ source, folder }, { blueprint, id, answers, mod });
  if ('clash' in tried) return { refusals: { id: `The id \`${id}\` is taken. Give another here.` } };
  const error = tried.diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new UsageError(`The game would not load with this: ${error.message}`, error.help);
  return { changes: Object.fromEntries(tried.draft), start: startOf(blueprint, id) };
}

const startOf = (blueprint: Blueprint, id: string): string | undefined =>
  /--start (\S+)/.exec(blueprint.next(id, '') ?? '')?.[1];

/** Of a mod that adds one thing which its game's template says to try by itself, as a boss is, the scene to begin at. */
export function usualStart(context: Context): string | undefined {
  const { pack } = context.analysis;
  const added = openables(context).filter(({ isOwn, subject }) => isOwn && subject.is === 'event');
  if (!pack || pack.packs.length === 1 || added.length !== 1) return undefined;
  const { id } = added[0]!.subject;
  return blueprintsOf(pack).some((blueprint) => startOf(blueprint, id!) === id) ? id : undefined;
}

export function addition(context: Context, { what, typed }: { what: string; typed: Typed }): Promise<Outcome> {
  if (!context.analysis.pack) throw new UsageError('The project has errors.', 'Mend those first.');
  return made(context, context.analysis.pack, what, typed);
}

interface PlainWish {
  section: keyof typeof BEGINNINGS;
  name: string;
  /** The scene that a new scene is to be inside. */
  within?: Path;
  /** What it should share a file with. */
  near?: Path;
}

export function plainEdit({ analysis, isOwn }: Context, { section, name, within = [], near }: PlainWish): PackEdit {
  const nodeAt = (path: Path): Node | undefined => nodeIn(analysis.content?.sections, path);
  const rivals = section === 'scenes' && within.length === 0 ? ['scenes', 'events', 'hooks'] : [section];
  const isTaken = (id: string): boolean =>
    rivals.some((rival) => nodeAt([...within, rival, id])) ||
    (section === 'kinds' && Boolean(analysis.vocabulary?.schemaOf(id)));
  const path = [...within, section, (section === 'endings' ? freeId : newId)(name, singular(section), isTaken)];
  const file = near && nodeAt(near)?.file.path;
  return { op: 'set', path, value: BEGINNINGS[section](name.trim()), file: file && isOwn(file) ? file : undefined };
}

export function plainAddition(context: Context, wish: PlainWish): Made & { id: string } {
  const edit = plainEdit(context, wish);
  return { id: edit.path[1] as string, changes: editPack(context, [edit]) };
}

export type StarterCard = Omit<authoring.Starter, 'files'>;

export const starters = (): StarterCard[] =>
  authoring.STARTERS.map(({ id, title, description, firstFile }) => ({ id, title, description, firstFile }));

/** A bundled game, with what is most often added to it. */
export interface GameCard {
  id: string;
  title: string;
  description?: string;
  /** The project's path of its picture. */
  cover?: string;
  addable: Addable;
}

/** A game with one template is mostly made of those; any other, of its first kind. */
export async function bundledGames({ source }: Context): Promise<GameCard[]> {
  const games = (await authoring.bundledPacks(source)).filter(({ packs }) => packs.length === 1);
  const usualIn = (all: Blueprint[]): Blueprint | undefined =>
    all.filter(({ is }) => is === 'template').length === 1 ? all[0] : (all.find(({ is }) => is === 'kind') ?? all[0]);
  return games.flatMap((pack) => {
    const { id, title, description } = pack;
    const usual = usualIn(blueprintsOf(pack));
    const file = authoring.gatherFiles(pack, source).files.get(themeOf(pack).cover ?? '');
    const cover = file && source.display(file.folder, file.path);
    return usual ? { id, title, description, cover, addable: addableOf(usual) } : [];
  });
}

export type Plan = { title: string } & ({ starter: string } | { game: string; what: string; typed: Typed });

export async function newProject(context: Context, plan: Plan): Promise<Outcome & { name: string }> {
  const { source, folder } = context;
  const header = { id: authoring.headerFrom(plan.title, source.bundled()).id, title: plan.title };
  if ('starter' in plan) {
    const starter = authoring.STARTERS.find(({ id }) => id === plan.starter)!;
    return { name: header.id, changes: Object.fromEntries(authoring.gameDraft(starter, header)) };
  }
  const base = (await loadPack(plan.game, { source })).pack!;
  const mod = authoring.modDraft({ source, folder }, base, header);
  return { name: header.id, ...(await made(context, base, plan.what, plan.typed, mod)) };
}
