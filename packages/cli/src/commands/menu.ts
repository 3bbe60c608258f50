import { nearest, readSave, UsageError, type Pack } from '@turnwright/engine';
import { isAutosave, listSaves } from '@turnwright/player';
import { hasFullScreen, inputLines, isTerminal, plainMenu, type LocalPack } from '@turnwright/terminal';
import type { Command } from 'commander';
import { DiskStore } from '../host/disk-store';
import { bundledIds } from '../host/installation';
import { naming, readJson } from '../host/json-files';
import { preferredTags, requireTag } from '../host/language';
import { resolveLaunch } from '../host/launch';
import { loadToPlay } from '../host/load';
import { localPacks } from '../host/local-packs';
import { reportDiagnostics, Status } from '../report/failure';
import { reportFaults } from '../report/faults';
import { screenHost } from '../screens/screen-host';
import { run as list } from './list';
import { run as play } from './play';

/** The menu is what runs without a command, so a misspelt command ends up here. */
function unknownCommand(word: string, program: Command): UsageError {
  const guess = nearest(
    word,
    program.commands.map((command) => command.name()),
  );
  const help =
    bundledIds().includes(word) || !guess
      ? `To play a pack, run \`turnwright play ${word}\`. \`turnwright --help\` lists the commands.`
      : `Did you mean \`${guess}\`?`;
  return new UsageError(`There is no command called \`${word}\`.`, help);
}

interface Flags {
  plain?: boolean;
  lang?: string;
  allowPlugins?: boolean;
}

const openStudio = async (): Promise<number> => (await import('./studio')).run(undefined, { open: true });

/** Plays one game. An autosave goes on following its game; a named save stays as it is. */
async function playByLines(packs: Pack[], local: LocalPack[], languages: string[], flags: Flags): Promise<number> {
  const store = new DiskStore();
  try {
    const pick = await plainMenu({ packs, local, saves: listSaves(store), languages });
    if (pick === undefined) return Status.ok;
    if (typeof pick === 'string') return await play(pick, { ...flags, plain: true });
    if ('isStudio' in pick) return await openStudio();
    const load = store.pathOf(pick.key);
    const save = naming(load, () => readSave(readJson(load, 'save')));
    const { pack, with: mods } = resolveLaunch(save, load);
    const files = { load, save: isAutosave(pick) ? load : undefined };
    return await play(pack, { ...flags, plain: true, with: mods, ...files, isPicked: true });
  } finally {
    await inputLines().return(undefined);
  }
}

export async function run(flags: Flags, command: Command): Promise<number> {
  if (command.args[0] !== undefined) throw unknownCommand(command.args[0], command.parent!);
  if (!flags.plain && !isTerminal()) {
    const status = await list();
    process.stdout.write('\nTo play one: turnwright play ID\n');
    return status;
  }
  // One broken game does not keep the player from the others.
  const results = await Promise.all(bundledIds().map((id) => loadToPlay(id)));
  for (const { pack, diagnostics } of results) if (!pack) reportDiagnostics(diagnostics);
  const packs = results.flatMap(({ pack }) => pack ?? []);
  const local = await localPacks(flags.allowPlugins);
  const asked = flags.lang === undefined ? undefined : [requireTag(flags.lang)];
  if (flags.plain || !hasFullScreen()) return playByLines(packs, local, asked ?? [], flags);
  const { showMenu } = await import('@turnwright/terminal/screen/index');
  const host = screenHost(new DiskStore(), asked ?? preferredTags(process.env), flags);
  let wantsStudio = false;
  const status = reportFaults(await showMenu(packs, local, { ...host, wantStudio: () => (wantsStudio = true) }));
  return wantsStudio ? openStudio() : status;
}
