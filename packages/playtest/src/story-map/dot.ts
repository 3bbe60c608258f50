import { FILLS, labelLines, oneLine, type Chart, type Frame, type Shape } from './chart';

const ENDING = 'shape=oval, peripheries=2';
const LOOKS: Readonly<Record<Shape, string>> = {
  scene: 'shape=box',
  prompt: 'shape=box, style="filled,rounded"',
  deck: 'shape=hexagon',
  note: 'shape=note',
  win: ENDING,
  lose: ENDING,
  neutral: ENDING,
};

/** Graphviz reads backslashes and HTML entities even between quotes. */
function quoted(lines: string[]): string {
  return `"${lines.map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')).join('\\n')}"`;
}

function frameLines({ boxes, frames }: Frame, indent: string, lines: string[]): void {
  for (const { name, label, shape } of boxes)
    lines.push(`${indent}${name} [label=${quoted([label])}, ${LOOKS[shape]}, fillcolor="${FILLS[shape]}"];`);
  for (const frame of frames) {
    lines.push(`${indent}subgraph ${frame.name} {`, `${indent}  label=${quoted([frame.label])}; labeljust=l;`);
    frameLines(frame, `${indent}  `, lines);
    lines.push(`${indent}}`);
  }
}

export function toDot({ root, arrows }: Chart, title: string): string {
  const lines = [
    'digraph story {',
    `  graph [label=${quoted([oneLine(title)])}, labelloc=t, nodesep=0.4, fontname=Verdana, color="#aaaaaa", style=rounded];`,
    '  node [fontname=Verdana, fontsize=11, style=filled, color="#666666"];',
    '  edge [fontname=Verdana, fontsize=9, color="#666666"];',
  ];
  frameLines(root, '  ', lines);
  for (const arrow of arrows) {
    const { from, to, labels, dashed } = arrow;
    const label = quoted(labelLines(arrow));
    const attributes = [...(labels.size > 0 ? [`label=${label}`] : []), ...(dashed ? ['style=dashed'] : [])];
    lines.push(`  ${from.name} -> ${to.name}${attributes.length > 0 ? ` [${attributes.join(', ')}]` : ''};`);
  }
  return `${lines.join('\n')}\n}\n`;
}
