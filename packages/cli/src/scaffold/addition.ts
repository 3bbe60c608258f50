import { nameAmong, suggestedId, tryAddition } from '@turnwright/authoring/scaffold/addition';
import { ID_RULE, isId, slug } from '@turnwright/authoring/scaffold/names';
import { UsageError, type Filling, type Blueprint } from '@turnwright/engine';
import { displayPath } from '../host/disk-source';
import { answersInFlags } from './arguments';
import { fillBlanks } from './interview';
import { commandFor, destinationOf, finish, packArguments, type Job } from './job';
import { checkedId } from './names';
import { targetOf } from './target';

async function askForId({ interview }: Job, question: string): Promise<string | undefined> {
  const read = (typed: string): { answer: string } | { refusal: string } =>
    isId(typed.trim()) ? { answer: typed.trim() } : { refusal: ID_RULE };
  return (await interview.ask(question, 'id: ', read))?.answer;
}

async function firstId(job: Job, blueprint: Blueprint, answers: Map<string, Filling>): Promise<string> {
  const prefix = slug(job.what);
  const id =
    job.flags.id ??
    suggestedId(blueprint, answers, job.what) ??
    (await askForId(job, 'A short name for the files to know it by (lower-case letters, digits and _)'));
  if (id !== undefined) return id;
  if (blueprint.is === 'template' || nameAmong(blueprint, answers) !== undefined) return `my_${prefix}`;
  throw new UsageError('There is no answer for `id`, so nothing was written.', `Add \`--id my_${prefix}\`.`);
}

/** Adds an entry of a kind, or the files of a template, and starts a mod for it if need be. */
export async function newAddition(job: Job): Promise<number> {
  const { what, folder, flags, fields } = job;
  if (flags.id !== undefined) checkedId(flags.id, what);
  const { blueprint, mod, parent } = await targetOf(job);
  if (parent !== undefined && blueprint.is === 'template') {
    const message = `\`${parent}\` is not a pack that ${displayPath(folder)} could extend here.`;
    throw new UsageError(message, 'Check its name, or leave `--extends` out.');
  }
  if (parent !== undefined) fields.set('extends', parent);
  const answers = answersInFlags(fields, blueprint.blanks, what);
  if (!answers.has('extends')) await fillBlanks(blueprint.blanks, answers, fields.size > 0, job.interview);

  let id = await firstId(job, blueprint, answers);
  for (let tries = 1; ; tries++) {
    const tried = await tryAddition(destinationOf(job), { blueprint, id, answers, mod });
    if ('draft' in tried) {
      const next = blueprint.next(id, packArguments(job));
      return finish(job, tried.draft, [next ?? `Play it: ${commandFor(job, 'play')}`], tried);
    }
    const { clash } = tried;
    // Whoever has just typed the answers should not have to type them again.
    const other = job.interview.hasAnswered && tries < 5 ? await askForId(job, `${clash} Give another id.`) : undefined;
    if (other === undefined)
      throw new UsageError(clash, `Give the new one another id, as in \`--id ${id}_2\`. Nothing was written.`);
    id = other;
  }
}
