import type { Node } from '../base/node';
import type { SourceFile } from '../base/span';
import { cleanText } from '../base/words';
import type { TranslatedPack } from '../model/language';
import type { Program } from '../model/program';
import type { Phrase } from '../model/semantics';
import type { Type } from '../model/types';
import type { Kind, Value } from '../model/values';
import { ENGINE_MARK, ENGINE_WORDS } from '../model/words';
import { sourceOf, VALUE_MARK } from './catalogue';
import { Places } from './places';
import { keyOfEntry } from '../load/po';
import { traceShown } from './shown-names';

/** Something that a player can read. */
export interface Message {
  context: string;
  source: string;
  /** Where it is written; the engine's words are in no file. */
  file?: SourceFile;
  /** For a text, each time that it is compiled. A value has none. */
  phrases: Phrase[];
}

const hasWords = (text: string): boolean => /\p{L}/u.test(text);

/** Values with nothing between them, or a row of signs, leave a translator nothing to do. */
function needsTranslating(source: string): boolean {
  if (source.replace(/\$\{[^{}]*\}/g, '') !== '') return hasWords(source);
  return source.includes('plural(') || (source.match(/'[^']*'|"[^"]*"/g) ?? []).some(hasWords);
}

const textsIn = (value: Value | undefined): string[] =>
  typeof value === 'string' ? [value] : Array.isArray(value) ? value.flatMap(textsIn) : [];

function kindOf(type: Type | undefined): Kind | undefined {
  if (type?.is === 'list') return kindOf(type.item);
  return type?.is === 'entry' ? type.kind : type?.is === 'member' ? type.group.kind : undefined;
}

class Gatherer {
  readonly messages = new Map<string, Message>();
  private readonly places: Places;

  constructor(private readonly program: Program) {
    this.places = new Places(program);
  }

  /** A value is looked up by its wording, so it is listed once, at its first place. */
  value(written: Value | undefined, context: string, file: SourceFile): void {
    for (const source of textsIn(written).map(cleanText))
      if (hasWords(source) && !this.messages.has(source))
        this.messages.set(source, { context: context + VALUE_MARK, source, file, phrases: [] });
  }

  /** Two things may share a name in one language and not in another, so each has its own entry. */
  private name(written: Value | undefined, context: string, file: SourceFile): void {
    const source = typeof written === 'string' ? cleanText(written) : '';
    if (!this.messages.has(source)) return this.value(written, context, file);
    const message = { context: context + VALUE_MARK, source, file, phrases: [] };
    this.messages.set(keyOfEntry(message), message);
  }

  phrase(phrase: Phrase): void {
    const { node } = phrase;
    const message = { context: this.places.contextOf(node), source: sourceOf(node), file: node.file, phrases: [] };
    const key = keyOfEntry(message);
    if (!needsTranslating(message.source)) return;
    if (!this.messages.has(key)) this.messages.set(key, message);
    this.messages.get(key)!.phrases.push(phrase);
  }

  /** The texts that are stored, by the content or by a step, under a name that may be shown. */
  values(showsAll: boolean): void {
    const { model, kinds, groups, variables, endings } = this.program;
    const { names, literals } = traceShown(model, this.places);
    const isShown = (id: string): boolean => names.has(id.slice(id.lastIndexOf('.') + 1));
    const printed = new Set([...model.definitions].filter(({ id }) => isShown(id)).map(({ type }) => kindOf(type)));
    for (const kind of kinds) {
      const wanted = ({ id }: { id: string }): boolean => isShown(id) || (showsAll && !kind.sealed);
      const [fields, state] = [[...kind.fields.values()].filter(wanted), [...kind.state.values()].filter(wanted)];
      for (const entry of kind.entries) {
        const [node, context] = [entry.node!, `${kind.id}.${entry.id}`];
        const fileOf = (key: string): SourceFile => node.get(key).file;
        for (const { id, index } of fields)
          this[id === 'name' ? 'name' : 'value'](entry.fields[index], `${context}.${id}`, fileOf(id));
        for (const { id, index } of state) this.value(entry.start[index], `${context}.${id}`, fileOf(id));
        if (!kind.fields.has('name') && (printed.has(kind) || names.has('id'))) this.name(entry.id, context, node.file);
      }
      for (const field of fields) this.value(field.default, `kinds.${kind.id}.${field.id}`, field.at.file);
    }
    for (const slot of variables.values())
      if (isShown(slot.id) || showsAll) this.value(slot.start, `variables.${slot.id}`, slot.at.file);
    for (const group of groups)
      for (const slot of group.state.values())
        if (isShown(slot.id)) this.value(slot.start, `groups.${group.id}.${slot.id}`, slot.at.file);
    const inPlace = ({ wording, node }: { wording: string; node: Node }): void =>
      this.value(wording, this.places.contextOf(node), node.file);
    model.wordings.forEach(inPlace);
    literals.forEach(inPlace);
    // The table of scores names each game's ending.
    for (const { id, at } of endings.values()) this.value(id.replaceAll('_', ' '), `endings.${id}`, at.file);
  }
}

/** All that a player can read of a pack: titles, then texts and values, file by file in the order written. */
export function gatherMessages(packs: readonly TranslatedPack[], program: Program): Message[] {
  const gatherer = new Gatherer(program);
  for (const { info, files } of packs)
    for (const key of ['title', 'description'] as const) gatherer.value(info[key], key, files[0]!.file);
  for (const phrase of program.model.phrases.toSorted((a, b) => a.node.start - b.node.start)) gatherer.phrase(phrase);
  // What a plugin's code shows cannot be traced.
  gatherer.values(packs.some(({ hasCode }) => hasCode));
  const order = new Map(packs.flatMap(({ files }) => files).map(({ file }, index) => [file.path, index]));
  return [...gatherer.messages.values()].sort(
    (a, b) => (order.get(a.file!.path) ?? 0) - (order.get(b.file!.path) ?? 0),
  );
}

export function engineMessages(): Message[] {
  return Object.entries(ENGINE_WORDS).map(([id, source]) => ({ context: ENGINE_MARK + id, source, phrases: [] }));
}
