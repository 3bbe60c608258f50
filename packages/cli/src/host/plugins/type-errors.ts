import { nearest, type PackOutline } from '@turnwright/engine';
import { ts } from 'ts-morph';
import { IMPORTS_HELP, type CodePlace, type CodeProblem } from './problems';

const IMPLICIT_ANY = [7005, 7006, 7019, 7031, 7034];
const MAYBE_ABSENT = [2531, 2532, 2533, 2722, 18047, 18048, 18049];
const NO_MODULE = [2307, 2882];
const MOST_LINES = 3;

/** Help for a name that is given to `compiler.variable` or `compiler.entries`, and that the pack lacks. */
function helpForName({ text, start, end }: CodePlace, outline: PackOutline): [string, string] | undefined {
  const method = /\.(variable|entries)\(\s*$/.exec(text.slice(Math.max(0, start - 80), start))?.[1];
  const name = /^(['"`])(.*)\1$/.exec(text.slice(start, end))?.[2];
  const [what, declared] = method === 'variable' ? ['variable', outline.variables] : ['kind', outline.kinds];
  const known = declared.map(({ id }) => id);
  if (!method || name === undefined || known.includes(name)) return undefined;
  const guess = nearest(name, known) ?? known.find((id) => id.endsWith(`.${name}`));
  const help = guess ? `Did you mean \`${guess}\`?` : `Declare it under \`${what}s\` in the pack.`;
  return [`the pack has no ${what} called \`${name}\`.`, help];
}

function helpFor(code: number): string {
  if (IMPLICIT_ANY.includes(code)) return 'Write its type, as in `(count: number)`: plugins are checked strictly.';
  if (MAYBE_ABSENT.includes(code)) return 'Test that it is there first, or give it a fallback with `??`.';
  if (NO_MODULE.includes(code)) return IMPORTS_HELP;
  return "Change the code so that the types fit. `turnwright types` shows the pack's own.";
}

/** One of TypeScript's diagnostics as one of ours. */
export function explain(
  diagnostic: ts.Diagnostic,
  isSyntax: boolean,
  at: CodePlace,
  outline: PackOutline | undefined,
): CodeProblem {
  const [first = '', ...causes] = ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n').split(/\n\s*/);
  // Of a long chain of causes, the innermost say most.
  const whole = [first, ...causes.slice(1 - MOST_LINES)].join(' ');
  const [, said = whole, guess] = /^(.*?)\s*Did you mean (?:to write )?'"?(.+?)"?'\?$/.exec(whole) ?? [];
  const fallback = isSyntax ? 'Look here and just before for a bracket, a quote or a comma.' : helpFor(diagnostic.code);
  const [reason, help] = (outline && helpForName(at, outline)) ?? [
    said,
    guess ? `Did you mean \`${guess}\`?` : fallback,
  ];
  return {
    severity: 'error',
    code: isSyntax ? 'plugin-error' : 'plugin-type',
    message: `a ${isSyntax ? 'syntax' : 'type'} error: ${reason} (TS${diagnostic.code})`,
    help,
    at,
  };
}
