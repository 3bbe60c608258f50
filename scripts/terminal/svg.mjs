const [WIDTH, HEIGHT, MARGIN] = [10, 20, 12];
const FONT = "'DejaVu Sans Mono', Menlo, Consolas, monospace";
const DEFAULTS = { ink: '#d0d0d0', paper: '#121212' };
const BASIC =
  '000000 d75f5f 5faf5f d7af5f 5f87d7 af5faf 5fafaf d0d0d0 808080 ff5f5f 87ff87 ffff5f 87afff ff87ff 87ffff ffffff';

function paletteColor(index) {
  if (index < 16) return `#${BASIC.split(' ')[index]}`;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((size) => level(Math.floor((index - 16) / size) % 6));
  const channels = index < 232 ? cube : Array(3).fill(8 + 10 * (index - 232));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function lookOf(cell) {
  const ink = cell.isFgDefault() ? DEFAULTS.ink : paletteColor(cell.getFgColor());
  const paper = cell.isBgDefault() ? DEFAULTS.paper : paletteColor(cell.getBgColor());
  return { ...(cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper }), bold: Boolean(cell.isBold()) };
}

/** Lines and blocks are drawn as shapes, since fonts leave gaps between them. By weight, with the sides they reach. */
const LINES = { 1: '─│┌┐└┘├┤', 3: '━┃┏┓┗┛┣┫', double: '═║╔╗╚╝╠╣', round: '  ╭╮╰╯' };
const SIDES = [
  ['w', 'e'],
  ['n', 's'],
  ['e', 's'],
  ['w', 's'],
  ['e', 'n'],
  ['w', 'n'],
  ['n', 's', 'e'],
  ['n', 's', 'w'],
];
const BLOCKS = '▁▂▃▄▅▆▇█';

function linePath(character, x, y) {
  const [kind, characters] = Object.entries(LINES).find(([, each]) => each.includes(character)) ?? [];
  if (!kind) return undefined;
  const ends = { w: [0, HEIGHT / 2], e: [WIDTH, HEIGHT / 2], n: [WIDTH / 2, 0], s: [WIDTH / 2, HEIGHT] };
  const [from, to, branch] = SIDES[characters.indexOf(character)].map(
    (side) => `${x + ends[side][0]} ${y + ends[side][1]}`,
  );
  const middle = `${x + WIDTH / 2} ${y + HEIGHT / 2}`;
  return {
    kind,
    path: `M${from}${kind === 'round' ? 'Q' : 'L'}${middle} ${to}${branch ? `M${middle}L${branch}` : ''}`,
  };
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** A picture of all that an emulator shows. */
export function svgOf(screen, title) {
  const { cols, rows } = screen.terminal;
  const [papers, shapes, texts] = [new Map(), new Map(), []];
  const add = (layer, attributes, path) => layer.set(attributes, (layer.get(attributes) ?? '') + path);
  const ground = lookOf(screen.cell(0, 0)).paper;

  for (let row = 0; row < rows; row++) {
    let run;
    for (let column = 0; column < cols; column++) {
      const cell = screen.cell(column, row);
      const [character, { ink, paper, bold }] = [cell.getChars().trim(), lookOf(cell)];
      const [x, y] = [MARGIN + column * WIDTH, MARGIN + row * HEIGHT];
      if (paper !== ground) add(papers, `fill="${paper}"`, box(x, y, WIDTH, HEIGHT));
      if (!character) continue;
      const line = linePath(character, x, y);
      const height = (HEIGHT * (BLOCKS.indexOf(character) + 1)) / 8;
      if (line) {
        const stroke = (color, width) =>
          add(shapes, `fill="none" stroke="${color}" stroke-width="${width}"`, line.path);
        stroke(ink, { double: 4, round: 1 }[line.kind] ?? line.kind);
        if (line.kind === 'double') stroke(paper, 2);
      } else if (height > 0)
        add(shapes, `fill="${ink}" shape-rendering="crispEdges"`, box(x, y + HEIGHT - height, WIDTH, height));
      else if (character === '▎') add(shapes, `fill="${ink}"`, box(x, y, WIDTH / 4, HEIGHT));
      else if (character === '░')
        add(shapes, `fill="${ink}" opacity=".3" shape-rendering="crispEdges"`, box(x, y, WIDTH, HEIGHT));
      else {
        // A word is one piece of text, stretched to its cells; anything wider than ASCII stands alone.
        const attributes = `y="${y + 15}" fill="${ink}"${bold ? ' font-weight="bold"' : ''}`;
        const isAscii = /^[!-~]$/.test(character);
        if (isAscii && run?.isAscii && run.attributes === attributes && run.end === x) run.text += character;
        else texts.push((run = { x, attributes, isAscii, text: character }));
        run.end = x + WIDTH;
      }
    }
  }

  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  const paths = (layer) => [...layer].map(([attributes, path]) => `<path ${attributes} d="${path}"/>`);
  const words = texts.map(({ x, end, attributes, text }) => {
    const stretch = text.length > 2 ? ` textLength="${end - x}"` : '';
    return `<text x="${x}" ${attributes}${stretch}>${escaped(text)}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="16.6" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${ground}"/>`,
    `<g shape-rendering="crispEdges">${paths(papers).join('')}</g>`,
    ...paths(shapes),
    ...words,
    '</svg>\n',
  ].join('\n');
}
