import { readdirSync, readFileSync } from 'node:fs';
import { EditRefused, type YamlEdit } from '@turnwright/authoring/yaml/edit';
import { editYaml, writtenAt } from '@turnwright/authoring/yaml/edit-yaml';
import { applyChanges } from '@turnwright/authoring/yaml/text-changes';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isCollection, isMap, isScalar, parseDocument, visit, type Document } from 'yaml';
import { Project } from '../../packages/studio/src/project/project';
import { runs, TIMEOUT } from './arbitraries';

const FILES = ['content', 'packages/authoring/starters']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`))
  .filter((path) => path.endsWith('.yaml'))
  .sort();

function restyled(text: string, change: (document: Document) => void, options = {}): string {
  const document = parseDocument(text);
  change(document);
  return document.toString(options);
}

const FORMS: Record<string, (text: string) => string> = {
  'as it is': (text) => text,
  'with CRLF, a byte-order mark and no last line end': (text) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`,
  'in flow style': (text) =>
    restyled(text, (document) =>
      visit(document, { Collection: (_, node, path) => void (node.flow = path.length > 3) }),
    ),
  'wrapped, quoted and indented otherwise': (text) => {
    const styles = ['BLOCK_FOLDED', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'PLAIN'] as const;
    const restyle = (document: Document) =>
      visit(document, {
        Scalar(role, node) {
          if (role !== 'key' && typeof node.value === 'string') node.type = styles[node.value.length % 4];
        },
      });
    return restyled(text, restyle, { indent: 4, indentSeq: false, lineWidth: 60 });
  },
  'with anchors and comments': (text) =>
    restyled(text, (document) => {
      let count = 0;
      const shared: unknown[] = [];
      visit(document, {
        Value(role, node, path) {
          if (path.length < 2) return;
          count++;
          if (role === 'key') return void (count % 3 || (node.commentBefore = ` above ${count}`));
          if (isScalar(node) && count % 4 === 0) node.comment = ` beside ${count}`;
          if (count % 7 === 0) node.anchor = `a${count}`;
          if (count % 21 === 0) shared.push(document.createAlias(node as any));
        },
      });
      if (isMap(document.contents)) document.set('copies', document.createNode(shared));
    }),
};

const TEXTS = [
  ...[
    '',
    ' ',
    'Otter',
    'no',
    'null',
    '007',
    '1.10',
    '10,000',
    '- a',
    'a: b',
    'a #b',
    '*star*',
    '&co',
    '[x]{good}',
    '|',
  ],
  ...[
    '${gold} coins, {a}',
    `"It's", she said.`,
    ' lead',
    'trail ',
    'one\ntwo',
    'end\n',
    'gap\n\n\n',
    '  in\nout',
    '---',
  ],
  ...[
    'a\n# b\n\n- c: d',
    'tab\there',
    'bell\u0007',
    'a\r\nb',
    '🦦 é',
    'word '.repeat(30).trim(),
    '\\n',
    '<<',
    '\u2028',
  ],
];
const key = fc.constantFrom('fresh', 'other_one', 'two words', 'no', 'a:b', 'constructor');
const { value } = fc.letrec<{ value: any }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { weight: 4, arbitrary: fc.constantFrom(...TEXTS, 0, -3, 0.25, true, false, null) },
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const wish = fc.record({
  op: fc.constantFrom('set', 'reword', 'add', 'remove', 'rename', 'move', 'write'),
  place: fc.nat(),
  other: fc.nat(),
  key,
  value,
});

/** Every value of a document, with the stretch from the end of what is before it to the start of what is after. */
function placesOf(document: Document, text: string) {
  const places: {
    path: any[];
    node: any;
    parent: any;
    index: number;
    start: number;
    end: number;
    from: number;
    to: number;
  }[] = [];
  const walk = (parent: any, path: any[], from: number, to: number) => {
    const nodeOf = (item: any) => (isMap(parent) ? item.value : item);
    parent.items.forEach((item: any, index: number) => {
      const next = parent.items[index + 1];
      const place = {
        path: [...path, isMap(parent) ? item.key.source : index],
        node: nodeOf(item),
        parent,
        index,
        start: isMap(parent)
          ? item.key.range[0]
          : parent.flow
            ? item.range[0]
            : text.lastIndexOf('- ', item.range[0] - 1),
        end: nodeOf(item).range[2],
        from: index > 0 ? nodeOf(parent.items[index - 1]).range[0] : from,
        to: next ? (isMap(parent) ? next.key : next).range[0] : to,
      };
      places.push(place);
      if (isCollection(place.node)) walk(place.node, place.path, place.from, place.to);
    });
  };
  if (isCollection(document.contents)) walk(document.contents, [], 0, text.length);
  return places;
}

/** The edit for a wish, which is also made to the library's own model of the document. */
function editFor(wanted: any, text: string, document: Document) {
  const places = placesOf(document, text);
  const place = places[wanted.place % places.length]!;
  const { path, node, parent, index } = place;
  const set = (value: any): YamlEdit => {
    // Where a list or a mapping is set to another, which of its parts stay is for the examples to say.
    if (
      isCollection(node) &&
      typeof value === 'object' &&
      value &&
      /&a\d|fresh|other_one|two words|"no"|a:b|constructor/.test(text)
    )
      return set('plain');
    // A value that is replaced keeps its anchor, so its aliases follow.
    const fresh = Object.assign(document.createNode(value, { aliasDuplicateObjects: false }), { anchor: node.anchor });
    if (isMap(parent)) parent.items[index]!.value = fresh;
    else parent.items[index] = fresh;
    return { op: 'set', path, value };
  };
  const edit = (): YamlEdit => {
    if (wanted.op === 'write') return { op: 'write', path, yaml: writtenAt(text, path).source() };
    if (wanted.op === 'reword' && typeof node.value === 'string') return set(node.value.replace(/ \w+ /, " isn't so "));
    if (wanted.op === 'remove') return (parent.items.splice(index, 1), { op: 'remove', path });
    if (wanted.op === 'rename' && isMap(parent) && !parent.has(wanted.key)) {
      (parent.items[index]!.key as any).value = wanted.key;
      return { op: 'rename', path, to: wanted.key };
    }
    if (wanted.op === 'move') {
      const other = places.filter((each) => each.parent === parent)[wanted.other % parent.items.length]!;
      parent.items.splice(other.index, 0, ...parent.items.splice(index, 1));
      Object.assign(place, { from: Math.min(place.from, other.from), to: Math.max(place.to, other.to) });
      return { op: 'move', path, to: other.path.at(-1) };
    }
    if (wanted.op !== 'add' || !isCollection(node) || node.has(wanted.key)) return set(wanted.value);
    const fresh = document.createNode(wanted.value, { aliasDuplicateObjects: false });
    if (isMap(node))
      return (node.set(wanted.key, fresh), { op: 'set', path: [...path, wanted.key], value: wanted.value });
    const at = wanted.other % (node.items.length + 1);
    node.items.splice(at, 0, fresh);
    return { op: 'insert', path, index: at, value: wanted.value };
  };
  return { edit: edit(), place };
}

/** As JSON, so that the order of keys counts. Undefined if an alias has lost its anchor. */
function meaningOf(document: Document): string | undefined {
  try {
    return JSON.stringify(document.toJS({ maxAliasCount: -1 }) ?? {});
  } catch {
    return undefined;
  }
}

const commentsOf = (text: string) => text.match(/# (above|beside) \d+/g) ?? [];

function checkEdits(original: string, wishes: any[]): number {
  const edits: YamlEdit[] = [];
  const project = new Project();
  project.put(new Map([['a.yaml', new TextEncoder().encode(original)]]));
  let text = original;
  let document = parseDocument(text);
  for (const wanted of wishes) {
    if (!isCollection(document.contents) || document.contents.items.length === 0) break;
    const { edit, place } = editFor(wanted, text, document);
    const meant = meaningOf(document);
    if (meant === undefined) {
      expect(() => editYaml(text, [edit])).toThrow(EditRefused);
      break;
    }
    const edited = editYaml(text, [edit]);
    document = parseDocument(edited.text);
    expect(document.errors).toEqual([]);
    expect(meaningOf(document)).toBe(meant);
    expect(edited.text.startsWith(text.slice(0, place.from)) && edited.text.endsWith(text.slice(place.to))).toBe(true);
    const { start, end } = place;
    const dropsLines =
      edit.op === 'remove' || (edit.op === 'set' && edit.path === place.path && isCollection(place.node));
    const outside = dropsLines ? text.slice(0, start) + text.slice(end).replace(/^.*/, '') : text;
    const kept = new Set(commentsOf(edited.text));
    expect(commentsOf(outside).filter((comment) => !kept.has(comment))).toEqual([]);
    if (original.includes('\r')) expect(edited.text).not.toMatch(/(?<!\r)\n/);
    edits.push(edit);
    text = edited.text;
    project.edit(edit.op, { 'a.yaml': text });
  }
  const atOnce = editYaml(original, edits);
  expect(meaningOf(parseDocument(atOnce.text))).toBe(meaningOf(parseDocument(text)));
  expect(applyChanges(original, atOnce.changes)).toBe(atOnce.text);
  while (project.history.next('undo')) project.step('undo');
  expect(project.text('a.yaml')).toBe(original);
  while (project.history.next('redo')) project.step('redo');
  expect(project.text('a.yaml')).toBe(text);
  return edits.length;
}

describe('random edits to every bundled file say what was meant, leave the other bytes, and can be undone', () => {
  it.each(Object.keys(FORMS))(
    '%s',
    (form) => {
      const texts = FILES.map((path) => FORMS[form]!(readFileSync(path, 'utf8')));
      let turn = 0;
      let made = 0;
      const property = fc.property(fc.array(wish, { minLength: 2, maxLength: 3 }), (wishes) => {
        made += checkEdits(texts[turn++ % texts.length]!, wishes);
      });
      fc.assert(property, { ...runs(texts.length), endOnFailure: true });
      expect(turn).toBeGreaterThanOrEqual(texts.length);
      expect(made).toBeGreaterThan(texts.length);
    },
    TIMEOUT,
  );
});

describe('many values that are set at once are written as they would be one by one', () => {
  it.each(Object.keys(FORMS))(
    '%s',
    (form) => {
      const text = FORMS[form]!(readFileSync('packages/authoring/starters/numbers/week.yaml', 'utf8'));
      const places = placesOf(parseDocument(text), text).filter(({ parent }) => isMap(parent));
      const paths = places.flatMap(({ node, path }) =>
        isScalar(node)
          ? [path]
          : isMap(node)
            ? [
                [...path, 'fresh'],
                [...path, 'other_one', 'inner'],
              ]
            : [],
      );
      const wishes = fc.uniqueArray(
        fc.tuple(fc.constantFrom(...paths), fc.constantFrom('Otter', 'a: b', 'no', 'one\ntwo', 7)),
        { minLength: 20, maxLength: 25, selector: ([path]) => path },
      );
      const property = fc.property(wishes, (wanted) => {
        const edits = wanted.map(([path, value]): YamlEdit => ({ op: 'set', path, value }));
        const { text: atOnce, changes } = editYaml(text, edits);
        const inTurn = edits.reduce((so, edit) => editYaml(so, [edit]).text, text);
        expect(meaningOf(parseDocument(atOnce))).toBe(meaningOf(parseDocument(inTurn)));
        expect(commentsOf(atOnce)).toEqual(commentsOf(inTurn));
        expect(applyChanges(text, changes)).toBe(atOnce);
      });
      fc.assert(property, runs(3));
    },
    TIMEOUT,
  );
});
