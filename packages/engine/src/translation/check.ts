import type { Diagnostic } from '../base/diagnostic';
import { Problems } from '../base/problems';
import { oneOf, quote } from '../base/words';
import { isUsable, keyOfEntry, readPo, type ReadEntry } from '../load/po';
import { SourceFile, type Span } from '../base/span';
import type { LocaleFile, TranslatedPack } from '../model/language';
import type { Pack } from '../model/pack';
import { ENGINE_MARK, ENGINE_WORDS, namesInWord, slipInWord, type WordId } from '../model/words';
import { Catalogue, isValue, VALUE_MARK } from './catalogue';
import { gatherMessages, type Message } from './gather';
import { readWording } from './teller';

function checkEngineWords(catalogue: Catalogue, problems: Problems): void {
  for (const [id, source] of Object.entries(ENGINE_WORDS) as [WordId, string][]) {
    const entry = catalogue.at(ENGINE_MARK + id, source);
    const slip = entry && isUsable(entry) && slipInWord(id, entry.translation);
    if (!slip) continue;
    const names = namesInWord(id);
    const allowed = [
      ...names.map((name) => `\${${name}}`),
      ...(names.includes('n') ? ["${forms(n, 'one', 'more')}"] : []),
    ];
    const message = `${quote(entry.translation.slice(slip.start, slip.end))} cannot stand in this word of the engine.`;
    problems.error(
      'bad-translation',
      entry.node.spanOf(slip.start, slip.end),
      message,
      allowed.length > 0 ? `It can hold ${oneOf(allowed, 'and')}.` : 'Take it out.',
    );
  }
}

function checkValue({ source, translation, node }: ReadEntry, problems: Problems): void {
  const at = translation.indexOf('${');
  if (at < 0 || source.includes('${')) return;
  const message = 'This translates a name or a word, which is shown just as it stands, so it cannot hold `${...}`.';
  problems.error(
    'bad-translation',
    node.spanOf(at, at + 2),
    message,
    'Put the expression in the line that shows this word.',
  );
}

function checkCatalogue(catalogue: Catalogue, tag: string, messages: readonly Message[], problems: Problems): void {
  const current = new Set(messages.map(keyOfEntry));
  for (const message of messages) {
    const entry = isValue(message)
      ? catalogue.value(message.source, message.context.replace(VALUE_MARK, ''))
      : catalogue.line(message.context, message.source);
    // What is borrowed from another place with the same wording is checked there, and may give way here.
    if (!entry || (entry.context !== message.context && current.has(keyOfEntry(entry)))) continue;
    if (isValue(message)) checkValue(entry, problems);
    for (const phrase of message.phrases)
      problems.relatedTo({ at: phrase.node, message: 'the original' }, () =>
        readWording(phrase, entry.node, tag, problems),
      );
  }
  checkEngineWords(catalogue, problems);
}

function startOfLocale({ path }: LocaleFile, { files, info }: TranslatedPack): Span {
  return { file: new SourceFile(files[0]!.file.path.replace(/[^/]*$/, path), '', info.folder, path), start: 0, end: 0 };
}

function warnOfName(locale: LocaleFile, pack: TranslatedPack, problems: Problems): void {
  const help = 'Name it after the tag of its language, such as `de.po` or `pt-BR.po`.';
  const message = 'This is not read, because its name is not that of a language.';
  problems.warning('skipped-file', startOfLocale(locale, pack), message, help);
}

function warnOfTwin(locale: LocaleFile, pack: TranslatedPack, problems: Problems): void {
  const first = pack.locales().find(({ tag }) => tag === locale.tag)!;
  if (first === locale) return;
  const message = `This is a second file for ${quote(locale.tag!)}. Where both have a line, ${first.path} wins.`;
  const help = 'Keep one: `translate` brings only that other file up to date.';
  problems.warning('duplicate-id', startOfLocale(locale, pack), message, help);
}

/** The slips in a pack's .po files. Loading leaves them unread, and play does without a translation that has one. */
export function checkTranslations(game: Pack): Diagnostic[] {
  const { packs } = game.translations;
  const problems = new Problems();
  let messages: Message[] | undefined;
  for (const pack of packs) {
    for (const locale of pack.locales()) {
      const file = locale.tag && locale.read(problems);
      (locale.tag ? warnOfTwin : warnOfName)(locale, pack, problems);
      if (locale.tag && file)
        checkCatalogue(
          new Catalogue(readPo(file, problems).entries),
          locale.tag,
          (messages ??= gatherMessages(packs, game.program)),
          problems,
        );
    }
  }
  return problems.list();
}
