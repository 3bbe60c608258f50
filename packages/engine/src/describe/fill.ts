import { isPair, isScalar, parseAllDocuments, visit, type Scalar } from 'yaml';
import { PLACEHOLDER } from '../core/templates';
import type { Pack } from '../model/pack';
import { headerKeys } from '../model/sections';
import { commentText, inline } from './yaml-text';

/** What a blank is filled with. */
export type Filling = string | number | boolean | Filling[];

/** While the template is parsed, a placeholder is a word that YAML takes for plain text wherever it stands. */
const MARKED = /\ue000(\w+)\ue001/g;
const ONLY_MARKED = /^\ue000(\w+)\ue001$/;

/** Sections whose text is never expanded. */
const LITERAL_SECTIONS = [...Object.keys(headerKeys), 'variables', 'kinds', 'theme', 'tests', 'templates'];

/** Whether the engine would read `${...}` in a value under these keys. */
function isExpanded(keys: string[], pack: Pack | undefined): boolean {
  const [section = '', , key = ''] = keys[0] === 'patch' ? keys.slice(1) : keys;
  const kind = pack?.program.kinds.find(({ id }) => id === section);
  if (kind) return Boolean(kind.fields.get(key)?.code) || (!kind.fields.has(key) && !kind.state.has(key));
  return !LITERAL_SECTIONS.includes(section) && !keys.slice(2, -1).includes('variables');
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

class Filler {
  constructor(
    private readonly source: string,
    private readonly answers: ReadonlyMap<string, Filling>,
  ) {}

  fill(text: string, prepare: (answer: string) => string): string {
    return text.replace(MARKED, (_, name: string) => prepare(String(this.answers.get(name) ?? '')));
  }

  edit({ range, type, source = '' }: Scalar, expanded: boolean, inFlow: boolean): Edit {
    const [start, end] = range!;
    const escape = (answer: string): string => (expanded ? answer.replaceAll('{', "${'{'}") : answer);
    if (type !== 'BLOCK_LITERAL' && type !== 'BLOCK_FOLDED') {
      const whole = type === 'PLAIN' ? this.answers.get(ONLY_MARKED.exec(source)?.[1] ?? '') : undefined;
      const value = whole === undefined || typeof whole === 'string' ? this.fill(source, escape) : whole;
      return { start, end, text: inline(value, inFlow) };
    }
    const [header = '', ...body] = this.source.slice(start, end).split('\n');
    const lines = body.map((line) => {
      const indent = /^ */.exec(line)![0];
      return this.fill(line, (answer) => escape(answer.trimStart()).replaceAll('\n', `\n${indent}`));
    });
    return { start, end, text: [this.fill(header, commentText), ...lines].join('\n') };
  }
}

/**
 * Puts answers in the place of `{{name}}` in YAML, and leaves all else as it was written. An answer stays text: it is
 * quoted where YAML would read more into it, and escaped where the engine would.
 */
export function fillTemplate(template: string, answers: ReadonlyMap<string, Filling>, pack?: Pack): string {
  const source = template.replace(/[\ue000\ue001]/g, '').replace(PLACEHOLDER, '\ue000$1\ue001');
  const filler = new Filler(source, answers);
  const edits: Edit[] = [];
  for (const document of parseAllDocuments(source, { uniqueKeys: false })) {
    visit(document, {
      Scalar(role, node, path) {
        if (!node.range || !source.slice(node.range[0], node.range[1]).includes('\ue000')) return;
        const keys = path.filter(isPair).map(({ key }) => filler.fill(isScalar(key) ? `${key.value}` : '', String));
        const inFlow = path.some((outer) => 'flow' in outer && outer.flow);
        edits.push(filler.edit(node, role !== 'key' && isExpanded(keys, pack), inFlow));
      },
    });
  }
  let text = '';
  let from = 0;
  for (const edit of edits) {
    // Between the scalars, a placeholder can only be in a comment or an anchor.
    text += filler.fill(source.slice(from, edit.start), commentText) + edit.text;
    from = edit.end;
  }
  return text + filler.fill(source.slice(from), commentText);
}
