import { CELLAR } from './packs';

const svg = (fill: string, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><path d="M0 0h16v9H0z" fill="${fill}"/>${more}</svg>`;

/** A minute of a low note, in 8 bits at 3,000 a second. */
function wav(): Buffer {
  const samples = Buffer.from(Array.from({ length: 180_000 }, (_, at) => 128 + 20 * Math.sin(at / 4)));
  const header = Buffer.from('RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0________\x01\0\x08\0data____', 'latin1');
  for (const [at, value] of [
    [4, samples.length + 36],
    [24, 3000],
    [28, 3000],
    [40, samples.length],
  ])
    header.writeUInt32LE(value!, at);
  return Buffer.concat([header, samples]);
}

export const STAGE_FILES = {
  'porch.svg': svg('#446688'),
  'hall.svg': svg('#885533'),
  'maid.svg': svg('#ccaa44'),
  'letter.svg': svg('#00ff00', '<script>top.hasRun = true; console.error("A script ran.")</script>'),
  'hum.wav': wav(),
  'knock.wav': wav().subarray(0, 1000),
};

const STAGE_ENTRIES = `
  images:
    porch: { file: porch.svg, description: A wet porch }
    hall: { file: hall.svg, description: A brown hall }
    maid: { file: maid.svg, description: A girl in an apron }
    letter: { file: letter.svg, description: A torn letter }
  sounds:
    hum: { file: hum.wav, description: A low hum }
    knock: { file: knock.wav, description: A knock }
  cast:
    maid: { name: The maid, color: yellow, portrait: maid }`;

export const PORCH = `
  plugins: [stage]
  markup: true${STAGE_ENTRIES}
  variables: { knocks: 0 }
  theme: { cover: porch.svg, icon: maid.svg, css: look.css }
  panels:
    host: { title: Your host, rows: [{ image: images.maid }] }
    journal: { title: Journal, in: menu, rows: ['Knocked \${knocks} times.'] }
    credits: { title: Credits, in: title, rows: ['By [us](https://example.org/).'] }
  scenes:
    hall:
      do:
        - backdrop: images.porch
        - music: sounds.hum
        - maid: You are *late*.
        - pause: true
        - say: The [**big** door](door) is ajar.
      question: Well?
      choices:
        door: { label: Go in, goto: inside }
        wait: { label: Wait, do: [music: sounds.hum], again: true }
    inside:
      do:
        - backdrop: images.hall
        - knocks += 1
        - sound: sounds.knock
        - image: images.letter
      choices:
        stay: { label: Stay, end: guest }
  endings:
    guest: { result: win, text: There is soup., score: 3, do: [pause: true, music: false, say: It is cold.] }`;

export const PORCH_FILES = {
  ...STAGE_FILES,
  'look.css': `:root { --accent: #ff88ff } .speaker { font-size: 30px }
    .cover::after { content: '</style><i id="made"></i><script>top.hasRun = true</script>' }`,
  'locales/es.po': 'msgid "A brown hall"\nmsgstr "Un vestíbulo pardo"\n',
};

/** Every kind of screen, with a backdrop, a speaker and a portrait among the panels. */
export const STAGED_CELLAR = CELLAR.replace('[grid]', `[grid, stage]${STAGE_ENTRIES}`)
  .replace(/(hall:\n +)text: (.*)/, "$1do: [backdrop: images.hall, maid: '$2']")
  .replace('rows: [{ label: Life', 'rows: [image: images.maid, { label: Life')
  .replace('symbol: r,', 'symbol: r, image: letter,');
