import { gameDraft, STARTERS, type Starter } from '@turnwright/authoring/scaffold/starters';
import { nearest, UsageError } from '@turnwright/engine';
import { catalogueLine } from './catalogue';
import { headerOf, refuseIfPack } from './header';
import { commandFor, finish, refuseIfTaken, type Job } from './job';
import { listed } from './names';

function readStarter(typed: string): { answer: Starter } | { refusal: string } {
  const word = typed.trim().toLowerCase();
  const answer = STARTERS.find(({ id }) => id === word);
  if (answer) return { answer };
  const ids = STARTERS.map(({ id }) => id);
  const guess = nearest(word, ids);
  return { refusal: guess ? `Did you mean \`${guess}\`?` : `Give ${listed(ids, 'or')}.` };
}

/** Only a person at a terminal is asked, so that a script's `new game` waits for nothing. */
async function starterOf({ fields, flags, interview }: Job): Promise<Starter> {
  if (fields.has('starter')) {
    const reading = readStarter(fields.get('starter') ?? '');
    if ('answer' in reading) return reading.answer;
    throw new UsageError(`There is no starter called \`${fields.get('starter') ?? ''}\`.`, reading.refusal);
  }
  const usual = STARTERS[0]!;
  if (!process.stdin.isTTY || fields.size > 0 || flags.id !== undefined) return usual;
  const question = ['The game to start from', ...STARTERS.map(({ id, description }) => catalogueLine(id, description))];
  const read: typeof readStarter = (typed) => readStarter(typed.trim() || usual.id);
  return (await interview.ask(question.join('\n'), `starter [${usual.id}]: `, read))?.answer ?? usual;
}

export async function newGame(job: Job): Promise<number> {
  refuseIfPack(job);
  if (job.flags.extends !== undefined)
    throw new UsageError('A game extends nothing.', `To add to a game, run \`${commandFor(job, 'new mod')}\`.`);
  const header = headerOf(job, [], ['starter']);
  const starter = await starterOf(job);
  const draft = gameDraft(starter, header);
  refuseIfTaken(job, draft, 'Choose an empty folder.');
  return finish(job, draft, [
    `Play it:   ${commandFor(job, 'play')}`,
    `Then change ${starter.firstFile}, and check it with: ${commandFor(job, 'validate')}`,
  ]);
}
