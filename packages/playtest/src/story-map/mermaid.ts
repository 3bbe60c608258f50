import { FILLS, type Box, type Chart, type Frame, type Shape } from './chart';

const ENDING = ['([', '])'] as const;
const BRACKETS: Readonly<Record<Shape, readonly [string, string]>> = {
  scene: ['[', ']'],
  prompt: ['(', ')'],
  deck: ['{{', '}}'],
  note: ['>', ']'],
  win: ENDING,
  lose: ENDING,
  neutral: ENDING,
};

/** What Mermaid would read, even between quotes, as HTML, Markdown, mathematics, an icon, a comment or a statement. */
const SPECIAL =
  /["#&<>\\`*~:|]|%(?=%)|\$(?=\$)|(?<![a-z\d])_|_(?![a-z\d])|(?<=\])[(:]|^[-+=]|(?<=^\d+)[.)]|(?<=direction) /gi;

const escaped = (text: string): string => text.replace(SPECIAL, (character) => `#${character.charCodeAt(0)};`);

function frameLines({ boxes, frames }: Frame, indent: string, lines: string[], all: Box[]): void {
  for (const box of boxes) {
    const [open, close] = BRACKETS[box.shape];
    lines.push(`${indent}${box.name}${open}"${escaped(box.label)}"${close}`);
    all.push(box);
  }
  for (const frame of frames) {
    lines.push(`${indent}subgraph ${frame.name}["${escaped(frame.label)}"]`);
    frameLines(frame, `${indent}  `, lines, all);
    lines.push(`${indent}end`);
  }
}

export function toMermaid({ root, arrows }: Chart): string {
  const lines = ['flowchart TD'];
  const boxes: Box[] = [];
  frameLines(root, '  ', lines, boxes);
  for (const { from, to, labels, dashed } of arrows) {
    const label = labels.size > 0 ? `|"${[...labels].map(escaped).join('<br>')}"|` : '';
    lines.push(`  ${from.name} ${dashed ? '-.->' : '-->'}${label} ${to.name}`);
  }
  for (const [shape, fill] of Object.entries(FILLS)) {
    const names = boxes.filter((box) => box.shape === shape).map(({ name }) => name);
    if (names.length > 0)
      lines.push(`  classDef ${shape} fill:${fill},stroke:#666,color:#111`, `  class ${names.join(',')} ${shape}`);
  }
  return `${lines.join('\n')}\n`;
}
