import { suggesting, writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import { oneOf, quote } from '../base/words';
import { types } from '../model/types';
import { inQuotes } from '../schema/eaten-text';
import type { PackCompiler } from './compiler';

// Steps that are none, or that YAML has read otherwise than they were meant.

export function adviceOnProse(text: string, { knownSteps, routines }: PackCompiler): Help {
  const [, word = '', rest = ''] = /^(\w+):?\s*(.*)$/s.exec(text) ?? [];
  if (routines.has(word)) return writing('A routine is called with brackets:', `${word}(${rest})`);
  if (!rest && knownSteps.get(word)?.definition.schema.properties?.[word]?.examples?.[0] === true)
    return writing('Write', `${word}: true`);
  if (/^[a-z][\w.]*\.\w+$/.test(text)) return writing('To run its steps, write', `${text}()`);
  if (knownSteps.has(word) && rest) return writing(`Put a colon and a space after \`${word}\`:`, `${word}: ${rest}`);
  if (/^[\w.]+ ?(\+\+|--)$/.test(text)) return writing('Write', `${text.slice(0, -2).trim()} ${text.at(-1)}= 1`);
  if (/^[\w.]+ ?[-+*/] ?[\w.]+$/.test(text))
    return writing('To change it, write', text.replace(/ ?([-+*/]) ?/, ' $1= '));
  return writing('To show text, write', `say: ${text}`, '. To change a value, write something like `gold += 1`.');
}

const STEP_SYNONYMS = new Map(
  Object.entries({
    text: 'say',
    print: 'say',
    show: 'say',
    when: 'if',
    next: 'goto',
    random: 'one_of',
    foreach: 'for',
    background: 'backdrop',
    scenery: 'backdrop',
    picture: 'image',
    play: 'sound',
    audio: 'sound',
    wait: 'pause',
  }),
);

const STAGE_STEPS = /^(backdrop|music|image|sound|pause)$/;

/** Whether code has a bracket or a quotation that it does not close. */
function isOpen(code: string): boolean {
  const bare = code.replace(/'[^']*'|"[^"]*"/g, '');
  return /['"]/.test(bare) || bare.split('(').length > bare.split(')').length;
}

const looksLikeCode = (text: string): boolean => /^[a-z][\w.]*(\(| ?[-+*/]?= | \w+ ?=)/.test(text);

/** In `- tell('Odo: hi')` the colon makes a key of the first half. */
function reportCutByColon(node: Node, { problems }: PackCompiler): boolean {
  const [first] = node.values();
  if (!first || !looksLikeCode(first.name) || !isOpen(first.name)) return false;
  const at = { file: node.file, start: first.head.start, end: first.end };
  const help = `Put quotes round the whole step: ${quote(inQuotes(node.file.text.slice(at.start, at.end).trim()))}.`;
  problems.error(
    'unknown-step',
    at,
    'The colon in this step makes YAML read a key with a value, though it stands inside quotes or brackets.',
    help,
  );
  problems.unread(node);
  return true;
}

/** How many items of a list in `[ ]` were meant as the one step that begins at `from`. */
function lengthOfStep(items: readonly Node[], from: number): number {
  const first = items[from]!;
  const last = first.kind === 'map' && first.file.text[first.start] !== '{' ? first.values()[0]! : first;
  const isPlain = (node: Node | undefined): node is Node => node?.kind === 'scalar' && node.style === 'plain';
  if (!isPlain(last)) return 1;
  let length = 1;
  if (last.name === 'say') {
    for (let next = items[from + 1]; isPlain(next) && !/[=(]/.test(next.text); next = items[from + length]) length++;
    return length;
  }
  for (let code = last.text; isOpen(code); code += items[from + length++]!.text)
    if (!isPlain(items[from + length]) || length > 20) return 1;
  return length;
}

/** The items of a list of steps. In `[sway(10, -5)]` the comma cuts a step in two, and one broken node stands for both. */
export function withCutStepsReported(list: Node, compiler: PackCompiler): readonly Node[] {
  const { items } = list;
  if (list.style !== 'flow') return items;
  const steps: Node[] = [];
  for (let index = 0, length: number; index < items.length; index += length) {
    const first = items[index]!;
    length = lengthOfStep(items, index);
    steps.push(length === 1 ? first : first.asBroken());
    if (length === 1) continue;
    const at = { file: first.file, start: first.start, end: items[index + length - 1]!.end };
    const written = at.file.text.slice(at.start, at.end);
    const key = /^\w+: /.exec(written)?.[0] ?? '';
    const help = `Write each step on a line of its own, after a \`- \`. Or put quotes round it: ${quote(key + inQuotes(written.slice(key.length)))}.`;
    compiler.error(
      'split-by-comma',
      at,
      `Inside \`[ ]\` a comma ends a step, so YAML reads this as ${length} steps.`,
      help,
    );
    const local = /^let (\w+)/.exec(written)?.[1];
    if (local) compiler.scope = compiler.scope.with(compiler.local(local, types.unknown));
  }
  return steps;
}

/** The id of the entry that is a step, such as a speaker, where a key gives its name or has its kind before it. */
function entryMeant(written: string, { knownSteps }: PackCompiler): string | undefined {
  for (const [id, { kind }] of knownSteps) {
    const name = kind?.byId.get(id)!.node!.get('name').text;
    if (kind && (written === `${kind.id}.${id}` || written.toLowerCase() === name!.toLowerCase())) return id;
  }
  return undefined;
}

/** Reports a mapping that no step's key is in. Returns the key that is most likely meant, with the one written. */
export function explainUnknownStep(node: Node, compiler: PackCompiler): [string, string] | undefined {
  const { problems, vocabulary } = compiler;
  if (reportCutByColon(node, compiler)) return undefined;
  if (node.has('do') && node.name === compiler.scope.body?.name) {
    const help = `Take out \`do:\`, and write the steps directly under ${quote(node.name)}. Text is a \`say\` step.`;
    problems.error('unknown-step', node.get('do').head, 'A routine field is just a list of steps, without `do`.', help);
    return undefined;
  }
  const known = [...compiler.knownSteps.keys()];
  const routine = node
    .values()
    .find(({ name, text }) => compiler.routines.has(/^(call|run|do)$/.test(name) ? text : name));
  const isStray = STAGE_STEPS.test(node.values()[0]?.name ?? '') || (node.pairs.size === 1 && node.has('when'));
  const speakers = [...vocabulary.kinds].find(([, { definition }]) => definition.stepOf)?.[0];
  // Beside one line of text, `when` is that of a speaker who is not known, and no slip for `if`.
  const isLine =
    speakers && node.pairs.size === 2 && node.values()[0]!.string !== undefined && node.values()[1]!.name === 'when';
  for (const value of routine || isStray ? [] : node.values().slice(0, isLine ? 1 : undefined)) {
    const synonym = value.name === 'show' && value.text.startsWith('images.') ? 'image' : STEP_SYNONYMS.get(value.name);
    const guess = /^(then|else|do|with|into|count|as|clear|by|portrait|append|prepend)$/.test(value.name)
      ? undefined
      : (entryMeant(value.name, compiler) ??
        known.find((key) => key === synonym) ??
        problems.nearest(value.name, known));
    if (!guess) continue;
    problems.error('unknown-step', value.head, `There is no step called ${quote(value.name)}.`, suggesting(guess));
    return [guess, value.name];
  }
  const [first = node] = node.values();
  const { name } = first;
  const written = node.file.text.slice(node.start, node.end).trim();
  const whole = { file: node.file, start: node.start, end: node.start + written.length };
  const instead = (words: string, step: string): Help =>
    written.includes('\n') ? `${words} ${quote(step)}.` : writing(words, step, '.', whole);
  const binding = compiler.scope.get(name);
  const held =
    binding?.is === 'variable' ? binding.slot.type : binding?.is === 'local' ? binding.local.type : undefined;
  let help: Help = `The steps are assignments such as \`gold += 1\`, and ${oneOf(known, 'and')}.`;
  if (routine) {
    const call = compiler.routines.has(routine.name)
      ? `${routine.name}(${routine.boolean ? '' : routine.text})`
      : `${routine.text}()`;
    help = instead('A routine is called with brackets, and no colon:', call);
  } else if (STAGE_STEPS.test(name)) help = 'It comes with the stage plugin: add `plugins: [stage]` to pack.yaml.';
  else if (/^(then|else|do|with|into|count|as|clear|when|by|portrait)$/.test(name))
    help = `\`${name}\` belongs to the step above: take out its \`-\`, and line it up with that step's first key.`;
  else if (name === 'append' || name === 'prepend')
    help = `\`${name}\` adds to a list only under \`patch\`, in a mod. Here, write the whole list of steps.`;
  else if (/^el(se[ _]?|s?)if$/.test(name))
    help = 'Write `else:` in the `if` above, and put another `if` step inside it. For many cases, use `first_of`.';
  else if (name === 'let' || name === 'set')
    help = instead('Write it without the colon:', `${name === 'let' ? 'let ' : ''}${first.text || 'gold = 1'}`);
  else if (vocabulary.prompts.has(name) && compiler.scope.body)
    help = 'A routine cannot ask the player. Put the prompt in a scene, and go there with `goto`.';
  else if (vocabulary.prompts.has(name))
    help = `\`${name}\` is a key of the scene: take out the \`-\`, and line it up with \`do\`.`;
  else if (/^(if|for|while) /.test(name))
    help = `Write ${quote(name.replace(' ', ': '))}, and its steps under \`${name.startsWith('if') ? 'then' : 'do'}:\` on the next line.`;
  else if (name.includes('='))
    help = instead('The colon makes YAML read a key. Put quotes round the whole step:', inQuotes(written));
  else if (held?.is === 'entry' && held.kind.id === speakers)
    help = `For a line that they speak, write \`say:\` with the text, and \`by: ${name}\` below it.`;
  else if (binding) help = instead('To change it, write', `${name} = ${first.text || '1'}`);
  else if (speakers && /^\p{L}[\p{L}\d_ ]*$/u.test(name) && first.string !== undefined)
    help = `If that is who speaks, add them under \`${speakers}\`, and write their id before the colon. For other text, write ${quote(`say: ${inQuotes(written.split('\n')[0]!)}`)}.`;
  else if (/^[A-Z]| /.test(name)) help = instead('To show text, write', `say: ${inQuotes(written)}`);
  problems.error('unknown-step', first.head, `There is no step called ${quote(name)}.`, help);
  problems.unread(node);
  return undefined;
}
