import { parseYaml } from '@turnwright/engine/load/yaml/parse';
import { Problems } from '@turnwright/engine/base/problems';
import { SourceFile } from '@turnwright/engine/base/span';
import { lineAround, offsetIn } from './positions';

const MOST_LINES = 8;

/**
 * A text that YAML can parse, with the lines that kept it from that blanked and every offset kept. Undefined if that
 * takes too many lines, or the one with the offset `keep`.
 */
export function mend(text: string, keep = -1): string | undefined {
  for (let blanked = 0; blanked <= MOST_LINES; blanked++) {
    const problems = new Problems();
    const documents = parseYaml(new SourceFile('', text), problems);
    const lines = problems
      .list()
      .filter(({ code }) => code === 'yaml-syntax')
      .map(({ line }) => lineAround(text, offsetIn(text, { line: line - 1, character: 0 })));
    if (lines.some(({ start, end }) => start <= keep && keep <= end)) return undefined;
    const line = lines.at(-1);
    if (documents || !line) return documents && text;
    text = text.slice(0, line.start) + ' '.repeat(line.end - line.start) + text.slice(line.end);
  }
  return undefined;
}
