import { quote } from '../base/words';
import { embeddedIn, keptAsWritten } from '../model/miswritten';
import type { Context } from './context';
import type { Range } from './syntax';

/** Warns of a `${...}` inside a text in quotes, where it is not filled in. */
export function warnOfQuotedCode({ start, end }: Range, context: Context): void {
  const { node, model, scope } = context;
  const found = embeddedIn(node, start, end);
  // `${'${name}'}` can only be meant to show those very signs.
  if (!found || (/\$\{\s*$/.test(node.text.slice(0, start)) && /^\s*\}/.test(node.text.slice(end)))) return;
  // Its names are meant as uses, so their variables are not also reported as unused.
  for (const { 0: name, index } of found.text.matchAll(/(?<![.\w])\w+/g))
    if (scope.get(name))
      model.lookUp(scope, node, { name, start: found.start + index, end: found.start + index + name.length });
  const sign = node.text[start];
  const joined = `${sign} + text(${found.text.slice(2, -1).trim()}) + ${sign}`;
  const help = `Join the value on: write ${quote(joined)} in its place.`;
  scope.globals.problems.warning('unread-expression', found.at, keptAsWritten(found.text), help);
}
