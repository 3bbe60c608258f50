import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  formatOption,
  loadOption,
  maxWorkOption,
  packCommand,
  scenarioOptions,
  seesOption,
  wholeNumber,
  type Shard,
} from '../flags';
import { lazy } from './lazy';

function readShard(text: string): Shard {
  const [part = 0, of = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= of) return { part, of };
  throw new InvalidArgumentError('Write which part of how many, counting from 1, as in --shard 2/4.');
}

const PLAYING = [
  'runs',
  'seed',
  'bot',
  'sees',
  'maxTurns',
  'maxWork',
  'jobs',
  'from',
  'shard',
  'start',
  'set',
  'goal',
  'try',
  'load',
  'track',
];

export function addSimulatingCommands(program: Command): void {
  scenarioOptions(packCommand(program, 'simulate', 'let a bot play many games: win rates, faults and unseen content'))
    .addOption(loadOption())
    .option(
      '--track <expression>',
      'count its values at the end of a game; may be repeated',
      (text, all: string[] = []) => [...all, text],
    )
    .option('--runs <n>', 'how many games to play', wholeNumber(1), 1000)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(), 1)
    .addOption(new Option('--bot <bot>', 'who plays').choices(['random', 'explore', 'smart']).default('random'))
    .addOption(seesOption('the smart bot'))
    .option('--max-turns <n>', 'a game with no ending after this many answers is unfinished', wholeNumber(0), 1000)
    .addOption(maxWorkOption('stop after so many units of work (default: 2,000,000 a run, and at least 2,000,000,000)'))
    .option('--jobs <n>', 'how many threads play (default: every core, if the job is long)', wholeNumber(1))
    .option('--from <n>', 'the index of the first game', wholeNumber(0), 0)
    .option('--shard <part/of>', 'play only this part of the games, such as 2/4', readShard)
    .addOption(new Option('--merge <report...>', 'play nothing, and join the JSON reports of parts').conflicts(PLAYING))
    .option('--record <folder>', 'write a recording of each fault there, for replay')
    .addOption(formatOption('pretty', 'json'))
    .action(lazy(() => import('../commands/simulate')));
}
