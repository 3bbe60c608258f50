import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { hoverTooltips, serverCompletion } from '@codemirror/lsp-client';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Extension, type Text } from '@codemirror/state';
import * as cm from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Diagnostic } from '@turnwright/engine';
import { roleOfName } from '@turnwright/engine/base/pack-files';
import type { Position, TextEdit } from 'vscode-languageserver';
import { uriOf } from '../../project/addresses';
import { sharedEnds } from '../../project/content';
import { editedText, plainText } from '../../project/text-edits';
import type { Studio } from '../../studio';
import type { Location } from '../../subject';
import { offsetIn, serverMarks } from './marks';
import { hangingWrap } from './wrapping';

const fromProject = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--blue)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace, tags.meta], color: 'var(--muted)' },
  { tag: [tags.labelName, tags.typeName], color: 'var(--orange)' },
]);

function positionIn(doc: Text, offset: number): Position {
  const { number, from } = doc.lineAt(offset);
  return { line: number - 1, character: offset - from };
}

/** In pixels: the cursor stays this far above the foot, where a problem that typing makes would come up over it. */
const FOOT_ROOM = 140;

/**
 * Dictation and text expanders insert several lines at once. Left to the browser, CodeMirror would read them back from
 * the page, and in a long file lose an empty line at the edge of what is drawn.
 */
function insertLines({ inputType, data }: InputEvent, view: cm.EditorView): boolean {
  if (inputType !== 'insertText' || !data?.includes('\n') || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

export interface EditorOptions {
  studio: Studio;
  path: string;
  parent: HTMLElement;
  isReadOnly: boolean;
  /** By CodeMirror's names for keys, what they do. */
  keys: Record<string, () => unknown>;
  onCursor(): void;
}

/** CodeMirror on one file of the project. It has no undo of its own, and no text that the project has not. */
export class Editor {
  readonly view: cm.EditorView;
  private raw: string;
  private awaitsHover = false;
  private readonly unsubscribe: () => void;

  constructor(private readonly options: EditorOptions) {
    const { studio, path, parent } = options;
    this.raw = studio.project.text(path) ?? '';
    this.view = new cm.EditorView({ parent, doc: plainText(this.raw), extensions: this.extensions() });
    this.unsubscribe = studio.project.subscribe((changes) => changes.has(path) && this.catchUp());
  }

  get cursor(): Location {
    const { line, character } = positionIn(this.view.state.doc, this.view.state.selection.main.from);
    return { file: this.options.path, line: line + 1, column: character + 1 };
  }

  show(at: Location): void {
    const [anchor, head] = this.rangeOf(at);
    const isNearTop = at.endLine === undefined;
    const effects = cm.EditorView.scrollIntoView(anchor, isNearTop ? { y: 'start', yMargin: 64 } : { y: 'center' });
    this.view.dispatch({ selection: { anchor, head: at.endLine === at.line ? head : anchor }, effects });
  }

  /** Shows what a hover would, for those without a pointer. */
  explain(): void {
    this.awaitsHover = true;
    cm.activateHover(this.view, this.view.state.selection.main.from, 1, {
      until: (change) => change.docChanged || change.selection !== undefined,
    });
  }

  /** CodeMirror drops a hover that is on its way at any update, such as fresh colours, so it is asked for again. */
  private keepExplaining({ docChanged, selectionSet, state }: cm.ViewUpdate): void {
    if (docChanged || selectionSet || cm.hasHoverTooltips(state)) this.awaitsHover = false;
    else if (this.awaitsHover) this.explain();
  }

  mark(problems: readonly Diagnostic[]): void {
    const marks = problems.map((problem) => {
      const [from, to] = this.rangeOf(problem);
      return {
        from,
        to,
        severity: problem.severity,
        message: `${problem.message} ${problem.help}`.replaceAll('`', ''),
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  destroy(): void {
    this.unsubscribe();
    this.view.destroy();
  }

  private rangeOf({ line, column, endLine = line, endColumn = column }: Location): [number, number] {
    const { doc } = this.view.state;
    return [offsetIn(doc, line - 1, column - 1), offsetIn(doc, endLine - 1, endColumn - 1)];
  }

  /** Takes in an undo, a fix or a change from outside, as the one stretch that differs. */
  private catchUp(): void {
    const raw = this.options.studio.project.text(this.options.path) ?? '';
    if (raw === this.raw) return;
    this.raw = raw;
    const [old, text] = [this.view.state.doc.toString(), plainText(raw)];
    const { head, tail } = sharedEnds(old, text);
    const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
    const { main } = this.view.state.selection;
    const follows = this.options.studio.isStepping;
    // A stretch that holds the cursor would push it to one end.
    const isInside = changes.from < main.head && main.head < changes.to;
    const cursor = follows ? text.length - tail : isInside ? Math.min(main.head, text.length - tail) : undefined;
    const selection = cursor === undefined ? undefined : { anchor: cursor };
    this.view.dispatch({ changes, selection, scrollIntoView: follows, annotations: fromProject.of(true) });
  }

  private onUpdate({ transactions, selectionSet, docChanged }: cm.ViewUpdate): void {
    const { studio, path, onCursor } = this.options;
    for (const { changes, startState } of transactions.filter(
      (each) => each.docChanged && !each.annotation(fromProject),
    )) {
      const edits: TextEdit[] = [];
      changes.iterChanges((from, to, _from, _to, inserted) => {
        const range = { start: positionIn(startState.doc, from), end: positionIn(startState.doc, to) };
        edits.push({ range, newText: inserted.toString() });
      });
      this.raw = editedText(this.raw, edits);
      void studio.edit(`Typing in ${path}`, { [path]: this.raw }, `text ${path}`);
    }
    if (selectionSet || docChanged) onCursor();
  }

  private extensions(): Extension {
    const { studio, path, isReadOnly, keys } = this.options;
    const role = roleOfName(path);
    const ownKeys = Object.entries(keys).map(([key, run]) => ({ key, run: () => (run(), true) }));
    const served = [
      studio.language.client.plugin(uriOf(path), 'yaml'),
      hoverTooltips(),
      serverCompletion(),
      serverMarks(studio, path),
    ];
    return [
      EditorState.readOnly.of(isReadOnly),
      EditorState.allowMultipleSelections.of(true),
      cm.EditorView.contentAttributes.of({
        'aria-label': `Text of ${path}`,
        'aria-describedby': 'leaving-text',
        tabindex: '0',
      }),
      cm.EditorView.updateListener.of((update) => this.onUpdate(update)),
      cm.EditorView.updateListener.of((update) => this.keepExplaining(update)),
      cm.EditorView.domEventHandlers({ beforeinput: insertLines }),
      cm.EditorView.scrollMargins.of(() => ({ bottom: FOOT_ROOM })),
      cm.keymap.of([
        ...ownKeys,
        { key: 'F8', run: nextDiagnostic },
        { key: 'Tab', run: acceptCompletion },
        ...[closeBracketsKeymap, defaultKeymap, searchKeymap, foldKeymap].flat(),
        ...(isReadOnly ? [] : [indentWithTab]),
      ]),
      [lintGutter(), cm.lineNumbers(), foldGutter({ openText: '▾', closedText: '▸' })],
      [cm.highlightSpecialChars(), cm.drawSelection(), cm.highlightActiveLine(), highlightSelectionMatches()],
      [hangingWrap, search({ top: true }), syntaxHighlighting(COLOURS)],
      // An apostrophe in prose opens nothing.
      EditorState.languageData.of(() => [{ closeBrackets: { brackets: ['(', '[', '{'] } }]),
      role === 'content' ? [yaml(), indentOnInput(), bracketMatching(), closeBrackets(), served] : [],
    ];
  }
}
