import type { VNode } from 'preact';
import { Dialog } from '../controls';

const KEYS = {
  Everywhere: {
    'Ctrl+Z, Ctrl+Shift+Z': 'Undo and redo, in any view',
    'Ctrl+K': 'Search the outline',
    'Ctrl+Shift+F': 'Find and replace in all files',
    F6: 'Go on to the outline, the work or the game',
  },
  'In a table or a form': {
    'Enter, Shift+Enter': 'The cell below; the cell above',
    'Ctrl+V': 'Take rows from a spreadsheet',
    'Ctrl+Enter': 'The next prose of a scene, ready to write over',
  },
  'In the text': {
    'Ctrl+Space': 'List what can stand here',
    F1: 'Explain what is at the cursor',
    'F8, Ctrl+.': 'The next problem; its quick fixes',
    'F12, Shift+F12': 'Where a name is defined; where it is used',
    F2: 'Rename it everywhere',
    'Ctrl+F': 'Find in this file',
    'Esc, Tab': 'Leave the text',
  },
  'On the Story map': {
    'Arrows, Shift+Arrows': 'Move among scenes and choices; pan',
    'Space, Backspace': 'Follow an arrow, on or back',
    'Enter, L, C': 'Open it; lead it somewhere; add a choice',
    '+, -, 0': 'Zoom in, out and to fit, as Ctrl and the wheel do',
  },
  'In the Painter': {
    'Arrows, Shift+Arrows': 'Move; paint while moving',
    'Space, Delete': 'Use the tool; clear the cell',
    'Alt+Click': "Choose a cell's piece, as typing its symbol does",
  },
  'In the game': {
    Click: 'Go to where a line is written',
    'Alt+Click': 'The same for a choice or a panel',
  },
};

export function KeysDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      {Object.entries(KEYS).map(([title, keys]) => (
        <table class="keys">
          <caption>{title}</caption>
          {Object.entries(keys).map(([names, meaning]) => (
            <tr>
              <th scope="row">{names.split(', ').flatMap((name) => [<kbd>{name}</kbd>, ' '])}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </table>
      ))}
      <p class="muted">On a Mac, ⌘ stands for Ctrl. There is nothing to press to save.</p>
    </Dialog>
  );
}
