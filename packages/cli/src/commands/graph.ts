import { storyMap } from '@turnwright/playtest';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { counted } from '../report/style';

interface Flags extends PackFlags {
  format: 'mermaid' | 'dot' | 'svg';
  start?: string;
}

/** Past its `maxTextSize` or `maxEdges`, Mermaid draws an error in place of the chart. GitHub keeps the defaults. */
function warnOfMermaidLimits(source: string): void {
  const sizes = [
    ['character', source.length, 50_000],
    ['arrow', source.match(/^ {2}\w+ -\.?->/gm)?.length ?? 0, 500],
  ] as const;
  const passed = sizes.filter(([, size, limit]) => size > limit);
  if (passed.length === 0) return;
  const [has, limits] = ([1, 2] as const).map((at) => passed.map((each) => counted(each[at], each[0])).join(' and '));
  reportNotice({
    message: `This map has ${has}, past Mermaid's limit of ${limits}, so GitHub and most other viewers will not draw it.`,
    help: 'Draw one part with `--start SCENE`, or make a picture with `--format svg`.',
  });
}

export async function run(reference: string, { format, start, ...flags }: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const source =
    format === 'svg'
      ? (await import('@turnwright/playtest/story-map/svg')).storySvg(pack, start)
      : storyMap(pack, { start, format });
  if (format === 'mermaid') warnOfMermaidLimits(source);
  process.stdout.write(source);
  return Status.ok;
}
