import { storyMap, UsageError } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { reportDiagnostics, Status } from '../report/failure';
import { counted } from '../report/style';

interface Flags extends PackFlags {
  format: 'mermaid' | 'dot' | 'svg';
  start?: string;
}

/** Laying out more takes minutes, and nobody could read the picture. */
const MOST_ARROWS = 1_500;

const SMALLER = 'Draw one part with `--start SCENE`, or take `--format dot` to a Graphviz of your own.';

async function toSvg(dot: string): Promise<string> {
  const arrows = dot.match(/^ {2}\w+ -> /gm)?.length ?? 0;
  if (arrows > MOST_ARROWS) {
    const message = `This map has ${counted(arrows, 'arrow')}, past the limit of ${counted(MOST_ARROWS, 'arrow')} for SVG.`;
    throw new UsageError(message, SMALLER);
  }
  const viz = await (await import('@viz-js/viz')).instance();
  try {
    const svg = viz.renderString(dot, { format: 'svg' });
    // The layout leaves room for Verdana, which is wide, so any font that stands in for it fits too.
    return svg.replaceAll('font-family="Verdana"', 'font-family="Verdana,DejaVu Sans,sans-serif"');
  } catch (error) {
    throw new UsageError(`Graphviz could not lay this map out: ${(error as Error).message}`, SMALLER);
  }
}

export async function run(reference: string, { format, start, ...flags }: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const source = storyMap(pack, { start, format: format === 'svg' ? 'dot' : format });
  process.stdout.write(format === 'svg' ? await toSvg(source) : source);
  return Status.ok;
}
