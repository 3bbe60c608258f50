import type { Setup } from '@turnwright/engine';
import type { PackFlags, ScenarioFlags } from '../flags';

/** Commands are written for PowerShell on Windows, but for Git Bash, and for a POSIX shell everywhere else. */
const isPowerShell = (): boolean => process.platform === 'win32' && !process.env.MSYSTEM;

/** PowerShell takes curly quotes for straight ones. */
const powerShellText = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;

/** A word that the user's shell passes on as it is. */
export function shellWord(word: string): string {
  // PowerShell reads `a,b` as a list, `@a` as a variable, and `-a.b` as two words.
  if (isPowerShell()) return /^(?!-[a-z])[\p{L}\p{N}_./\\=:+-]+$/iu.test(word) ? word : powerShellText(word);
  return /^[\p{L}\p{N}_./=:@%+,-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export const commandLine = (words: readonly string[]): string => ['turnwright', ...words.map(shellWord)].join(' ');

/** How the pack was named, to name it again. */
export interface Call extends PackFlags {
  reference: string;
}

export function packWords(command: string, { reference, with: mods = [], allowPlugins }: Call): string[] {
  return [command, reference, ...mods.flatMap((mod) => ['--with', mod]), ...(allowPlugins ? ['--allow-plugins'] : [])];
}

function setupWords({ start, set = {} }: Setup): string[] {
  return [
    ...(start === undefined ? [] : ['--start', start]),
    ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${String(value)}`]),
  ];
}

export function scenarioWords(flags: ScenarioFlags): string[] {
  const { goal, try: tries = {}, load } = flags;
  return [
    ...setupWords(flags),
    ...(load === undefined ? [] : ['--load', load]),
    ...(goal === undefined ? [] : ['--goal', goal]),
    ...Object.entries(tries).flatMap(([scene, texts]) => texts.flatMap((text) => ['--try', `${scene}=${text}`])),
  ];
}

/** What gives a command these lines as its input. */
function pipeOf(lines: readonly string[]): string {
  if (!isPowerShell()) return `printf '%s\\n' ${lines.map(shellWord).join(' ')} | `;
  // Windows PowerShell would turn every other character into a question mark.
  const encoding = lines.every((line) => /^[ -~]*$/.test(line)) ? '' : '$OutputEncoding = [Text.UTF8Encoding]::new(); ';
  return `${encoding}${lines.map(powerShellText).join(', ')} | `;
}

export interface Reproduction extends Call, Setup {
  seed: number;
  load?: string;
  answers: readonly string[];
}

/** A command line that plays the same game again. */
export function commandToReproduce(game: Reproduction): string {
  const { seed, load, answers } = game;
  const beginning = load === undefined ? ['--seed', String(seed), ...setupWords(game)] : ['--load', load];
  const words = [...packWords('play', game).toSpliced(2, 0, '--plain'), ...beginning];
  return (answers.length > 0 ? pipeOf(answers) : '') + commandLine(words);
}

export function commandToReplay(file: string, { allowPlugins }: PackFlags): string {
  return commandLine(['replay', file, ...(allowPlugins ? ['--allow-plugins'] : [])]);
}
