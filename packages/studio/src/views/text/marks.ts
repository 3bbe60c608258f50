// What the language server adds to the text: colours for names and expressions, and hints of the odds.
import { StateEffect, StateField, type Extension, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, WidgetType, type DecorationSet } from '@codemirror/view';
import type { InlayHint, SemanticTokens } from 'vscode-languageserver';
import type { Studio } from '../../studio';

/** Milliseconds without an edit before the server is asked. */
const PAUSE = 250;

/** Keeps within the document, which may be a moment ahead of a place that was found in it. */
export function offsetIn(doc: Text, line: number, character: number): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 0) + 1, doc.lines));
  return Math.min(from + character, to);
}

class HintWidget extends WidgetType {
  constructor(private readonly hint: InlayHint) {
    super();
  }

  override eq({ hint }: HintWidget): boolean {
    return hint.label === this.hint.label && hint.tooltip === this.hint.tooltip;
  }

  toDOM(): HTMLElement {
    const { label, tooltip } = this.hint;
    return Object.assign(document.createElement('span'), { className: 'hint', textContent: label, title: tooltip });
  }
}

/** Decorations that are asked for when editing pauses, and move with the text meanwhile. */
function askedFor(studio: Studio, ask: (doc: Text) => Promise<Range<Decoration>[]>): Extension {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) => effects.find((each) => each.is(replace))?.value ?? marks.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  const asker = ViewPlugin.define((view) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = async (): Promise<void> => {
      const asked = timer;
      const marks = await ask(view.state.doc).catch(() => undefined);
      if (marks && timer === asked) view.dispatch({ effects: replace.of(Decoration.set(marks, true)) });
    };
    const schedule = (delay: number): void => {
      clearTimeout(timer);
      timer = setTimeout(refresh, delay);
    };
    const unsubscribe = studio.project.subscribe(() => schedule(PAUSE));
    schedule(0);
    return {
      destroy: () => {
        unsubscribe();
        clearTimeout(timer);
        timer = undefined;
      },
    };
  });
  return [field, asker];
}

export function serverMarks(studio: Studio, path: string): Extension {
  const { language } = studio;
  const colours = askedFor(studio, async (doc) => {
    const { data = [] } = (await language.request<SemanticTokens>('semanticTokens/full', path)) ?? {};
    const types = language.client.serverCapabilities!.semanticTokensProvider!.legend.tokenTypes;
    const looks = types.map((type) => Decoration.mark({ class: `token token-${type}` }));
    const marks: Range<Decoration>[] = [];
    // Each token is five numbers, and its place is counted from the one before.
    for (let at = 0, line = 0, character = 0; at < data.length; at += 5) {
      line += data[at]!;
      character = (data[at] === 0 ? character : 0) + data[at + 1]!;
      const [from, to] = [offsetIn(doc, line, character), offsetIn(doc, line, character + data[at + 2]!)];
      if (from < to) marks.push(looks[data[at + 3]!]!.range(from, to));
    }
    return marks;
  });
  const odds = askedFor(studio, async (doc) => {
    const range = { start: { line: 0, character: 0 }, end: { line: doc.lines, character: 0 } };
    const hints = (await language.request<InlayHint[]>('inlayHint', path, { range })) ?? [];
    return hints.map((hint) =>
      Decoration.widget({ widget: new HintWidget(hint), side: 1 }).range(offsetIn(doc, hint.position.line, Infinity)),
    );
  });
  return [colours, odds];
}
