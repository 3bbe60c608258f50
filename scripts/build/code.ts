import { readFileSync } from 'node:fs';
import { build, type BuildOptions, type OutputChunk, type OutputOptions } from 'rolldown';
import { chunks } from './chunks';
import { alias } from './modules';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

// What package.json has under `dependencies` stays outside, and every other library is bundled. Those that each start
// needs are bundled: Node takes longer to find their hundreds of files than a game takes to load.
export async function buildCode(options: BuildOptions, output: OutputOptions = {}): Promise<OutputChunk[]> {
  const built = await build({
    // Under `node`, libraries would give the engine their builds that need Node.
    platform: 'neutral',
    tsconfig: 'tsconfig.json',
    external: [/^node:/, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
    resolve: { alias, mainFields: ['module', 'main'] },
    preserveEntrySignatures: 'allow-extension',
    checks: { bundlerTimings: false },
    ...options,
    output: { charset: 'ascii', comments: false, topLevelVar: true, codeSplitting: { groups: [chunks()] }, ...output },
  });
  return built.output.filter((file) => file.type === 'chunk');
}
