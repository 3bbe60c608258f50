import { UsageError } from '@turnwright/engine/base/usage-error';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Field } from '../controls';
import { useStudio } from '../hooks';
import { isText } from '../project/content';
import { isPackFile } from '../project/pack-files';

/** What Windows refuses in a name, so that a project can be taken to any computer. */
const UNPORTABLE = /[<>:"|?*]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|(com|lpt)\d)(\.|\/|$)/i;

function checkedPath(typed: string, others: readonly string[], from: string | undefined): string {
  const ending = /\.[^./]+$/.exec(from ?? '')?.[0] ?? '.yaml';
  const path = typed
    .trim()
    .normalize()
    .replaceAll('\\', '/')
    .replace(/(^|\/)[^./]+$/, `$&${ending}`);
  if (!isPackFile(path) || UNPORTABLE.test(path) || path.length > 200 || (from === undefined && !isText(path)))
    throw new UsageError(
      `A project cannot have a file called ${path}.`,
      `Use a name such as \`cellar${ending}\` or \`rooms/cellar${ending}\`.`,
    );
  const [wanted, taken] = [`${path.toLowerCase()}/`, others.map((other) => `${other.toLowerCase()}/`)];
  if (taken.some((other) => other.startsWith(wanted) || wanted.startsWith(other)))
    throw new UsageError(`There is a file called ${path} already.`, 'Give another name.');
  return path;
}

/** Names a new file, or renames the one at `from`. */
export function FileNameDialog({ from }: { from?: string }): VNode {
  const studio = useStudio();
  const [name, setName] = useState(from ?? '');
  const close = (): void => studio.showDialog(undefined);
  const run = async (): Promise<void> => {
    const { project } = studio;
    const path = checkedPath(
      name,
      project.paths.filter((each) => each !== from),
      from,
    );
    if (from === undefined) await studio.edit(`Add ${path}`, { [path]: '' });
    else await studio.edit(`Rename ${from}`, { [from]: null, [path]: project.bytes(from)! });
    close();
    studio.open({ is: 'file', id: path, at: { file: path, line: 1, column: 1 } });
  };
  return (
    <Dialog
      title={from ? 'Rename the file' : 'Add a file'}
      onClose={close}
      action={{ label: from ? 'Rename' : 'Add', run, isDisabled: !name.trim() }}
    >
      <Field
        label="Name"
        hint="Every `.yaml` file is part of the game, whatever it is called. A `/` puts it in a folder."
      >
        {(control) => (
          <input
            {...control}
            value={name}
            spellcheck={false}
            autocomplete="off"
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}
