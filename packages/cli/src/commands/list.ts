import { bundledIds } from '../host/installation';
import { loadToPlay, requirePack } from '../host/load';
import { Status } from '../report/failure';

export async function run(): Promise<number> {
  const packs = await Promise.all(bundledIds().map(async (id) => (await requirePack(id, {}, loadToPlay)).pack));
  const width = Math.max(...packs.map(({ id }) => id.length)) + 2;
  for (const { id, title, description, packs: chain } of packs) {
    const base = chain.length > 1 ? ` (a mod of ${chain[0]!.id})` : '';
    process.stdout.write(
      `${id.padEnd(width)}${title}${base}\n${description ? `${' '.repeat(width)}${description.replaceAll('\n', ' ')}\n` : ''}`,
    );
  }
  return Status.ok;
}
