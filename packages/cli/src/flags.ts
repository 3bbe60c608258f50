import type { Scenario } from '@turnwright/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** The flags of every command that takes a pack. */
export interface PackFlags {
  with?: string[];
  allowPlugins?: boolean;
}

export interface Shard {
  /** From 1. */
  part: number;
  of: number;
}

export function wholeNumber(least = Number.MIN_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^-?\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(
      `Give a whole number${least >= 0 ? ` from ${least} up` : ''}, of at most 15 digits.`,
    );
  };
}

/** `--format`, whose first choice is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option('--format <format>', 'the form of the output').choices(formats).default(formats[0]);
}

export function maxWorkOption(description: string): Option {
  return new Option('--max-work <n>', description).argParser(wholeNumber(1));
}

const PACK_ARGUMENT = ['<pack>', "a bundled pack's id, a pack's folder, or its pack.yaml"] as const;

export function packCommand(
  program: Command,
  name: string,
  description: string,
  argument: readonly [string, string] = PACK_ARGUMENT,
): Command {
  return packOptions(
    program
      .command(name)
      .description(description)
      .argument(...argument),
  );
}

/** The options of `PackFlags`. */
export function packOptions(command: Command): Command {
  return command
    .option('--with <mod>', 'add a mod; may be repeated', (mod, mods: string[] = []) => [...mods, mod])
    .option('--allow-plugins', "run the pack's own code, which can do anything that you can");
}

function addSetting(text: string, settings: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write a name, = and a value, as in --set gold=100.');
  return { ...settings, [text.slice(0, equals).trim()]: text.slice(equals + 1) };
}

/** `--start` and `--set`, which together are the engine's `Setup`. */
export function setupOptions(command: Command): Command {
  return command
    .option('--start <scene>', 'begin at this scene')
    .option(
      '--set <name=value>',
      "change a variable's start, or an entry's field or state; may be repeated",
      addSetting,
    );
}

/** The engine's `Scenario`, as flags give it. */
export interface ScenarioFlags extends Omit<Scenario, 'load'> {
  load?: string;
}

function addTry(text: string, tries: Record<string, string[]> = {}): Record<string, string[]> {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write a scene, = and an answer, as in --try gate=friend.');
  const scene = text.slice(0, equals).trim();
  return { ...tries, [scene]: [...(Object.hasOwn(tries, scene) ? tries[scene]! : []), text.slice(equals + 1)] };
}

/** `--start`, `--set`, `--goal` and `--try`. */
export function scenarioOptions(command: Command): Command {
  return setupOptions(command)
    .option('--goal <condition>', 'a game is won, and stops, when this holds; any other end is a loss')
    .option('--try <scene=text>', 'an answer to give where that scene asks for one; may be repeated', addTry);
}

export function seesOption(who: string): Option {
  return new Option('--sees <what>', `what ${who} knows (default: only what was shown)`).choices(['shown', 'all']);
}

export function loadOption(): Option {
  return new Option('--load <file>', 'begin at this save').conflicts('start');
}
