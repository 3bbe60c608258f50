import { RangeSetBuilder, type Extension } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';

const DEEPEST = 24;

function indents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at);
    const depth = Math.min(/^ *(- )?/.exec(text)![0].length, DEEPEST);
    marks.add(from, from, Decoration.line({ attributes: { style: `--depth: ${depth}` } }));
    at = to + 1;
  }
  return marks.finish();
}

/** Long prose wraps under its own indentation, which in YAML is what shows where it belongs. */
export const hangingWrap: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      marks: indents(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.marks = indents(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
];
