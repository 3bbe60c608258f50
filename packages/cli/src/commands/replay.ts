import { Game, readRecording, SaveError, UsageError } from '@turnwright/engine';
import { testText } from '@turnwright/playtest';
import type { PackFlags } from '../flags';
import { diskSource } from '../host/disk-source';
import { naming, readJson } from '../host/json-files';
import { resolveLaunch } from '../host/launch';
import { requirePack } from '../host/load';
import { languageAsked } from '../options/language';
import { reportNotice, Status } from '../report/failure';
import { printable } from '../report/style';
import { jsonPresenter, print } from '@turnwright/terminal/lines';
import { plainPresenter } from '@turnwright/terminal/plain';

interface Flags extends PackFlags {
  pack?: string;
  json?: boolean;
  format: 'plain' | 'json' | 'test';
  lang?: string;
}

export async function run(file: string, flags: Flags): Promise<number> {
  const recording = naming(file, () => readRecording(readJson(file, 'recording')));
  const launch = flags.pack === undefined ? resolveLaunch(recording, file) : { pack: flags.pack, with: [] };
  if (flags.pack === undefined && diskSource.find(launch.pack) === undefined) {
    throw new UsageError(
      `The pack of this recording, \`${recording.packs[0]!.id}\`, is no longer where it was.`,
      'Say where it is with `--pack`, and name any mods with `--with`.',
    );
  }
  const { pack } = await requirePack(launch.pack, {
    with: [...launch.with, ...(flags.with ?? [])],
    allowPlugins: flags.allowPlugins,
  });
  if (pack.hash !== recording.hash) {
    reportNotice({
      message: 'The content has changed since this was recorded, so the game may go differently.',
      help: 'For the very same game, use the content as it was.',
    });
  }

  const language = flags.lang === undefined ? undefined : languageAsked(pack, flags.lang);
  if (flags.format === 'test') {
    await print(naming(file, () => testText(pack, recording)));
    return Status.ok;
  }

  const isJson = flags.json || flags.format === 'json';
  const game = naming(file, () => Game.begin(pack, recording, { language }));
  const present = isJson ? jsonPresenter : plainPresenter({ game });
  await print(present(game.view()));
  for (const [index, answer] of recording.answers.entries()) {
    if (!isJson) await print(`> ${printable(answer)}\n`);
    const view = game.answer(answer);
    if (view.error) {
      throw new SaveError(
        `${file}: answer ${index + 1} of ${recording.answers.length} no longer fits the game. ${view.error}`,
        'Use the content as it was, or record the game again.',
      );
    }
    await print(present(view));
  }
  return Status.ok;
}
