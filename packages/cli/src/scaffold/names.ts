import { ID_RULE, idFrom, isId, slug } from '@turnwright/authoring/scaffold/names';
import { UsageError } from '@turnwright/engine';
import { bundledIds } from '../host/installation';
import { shellWord } from '../report/reproduce';

export function checkedId(id: string, what: string): string {
  if (isId(id)) return id;
  throw new UsageError(`\`${id}\` is not an id.`, `${ID_RULE} Try \`--id ${idFrom(id, slug(what)) ?? 'my_id'}\`.`);
}

/** "`a`, `b` and `c`". */
export function listed(names: readonly string[], joint = 'and'): string {
  const quoted = names.map((name) => `\`${name}\``);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} ${joint} ${quoted.at(-1)}` : quoted.join('');
}

/** A folder as it can be typed in a command, where a bare name would mean the bundled pack. */
export function asArgument(path: string): string {
  return shellWord(bundledIds().includes(path) || path.startsWith('-') ? `./${path}` : path);
}
