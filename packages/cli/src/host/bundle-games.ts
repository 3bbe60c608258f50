// Run once by the build, so that the bundled games are checked and bundled by the very code that ships.
import { bundlePack, loadPack } from '@turnwright/engine/load-pack';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { builtGamePath, textOfPacks, type BuiltGame } from './bundled-games';
import { diskSource as source } from './disk-source';

for (const id of source.bundled()) {
  const { pack, diagnostics } = await loadPack(id, { source });
  // A game with a problem takes the full load at each start, which reports it.
  if (!pack || diagnostics.length > 0) continue;
  const bundle = bundlePack(pack, id, { source, isForTerminal: true });
  const game: BuiltGame = { bundle, text: textOfPacks(bundle, source) };
  mkdirSync(dirname(builtGamePath(id)), { recursive: true });
  writeFileSync(builtGamePath(id), JSON.stringify(game));
}
