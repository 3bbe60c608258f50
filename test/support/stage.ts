import { dedent, DONE, HEADER } from './packs';

export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

export const PROPS = `plugins: [stage]
markup: true
images:
  hall: { file: pictures/hall.svg, description: A hall }
  yard: { file: pictures/yard.png, description: A yard }
  wren: { file: pictures/wren.svg, description: A girl, art: (o o) }
sounds:
  rain: { file: rain.mp3, description: Rain }
  knock: { file: knock.wav, description: A knock }
cast:
  wren: { name: Wren, color: yellow, portrait: wren }
  odo: { name: Odo }
`;

/** The text of a pack with the stage, three images, two sounds and two speakers. */
export const staged = (yaml: string, props = PROPS): string => dedent(yaml) + HEADER + DONE + props;

export const MEDIA = {
  'pictures/hall.svg': SVG,
  'pictures/yard.png': 'yard',
  'pictures/wren.svg': `${SVG}\n`,
  'rain.mp3': 'rain',
  'knock.wav': 'knock',
};

export const PORCH = `
  variables:
    notes: { list: text, start: [A wet glove] }
  panels:
    journal: { title: Journal, in: menu, rows: [{ for: note in notes, text: '\${note}' }] }
    credits: { title: Credits, in: title, rows: [By nobody] }
  scenes:
    hall:
      do:
        - backdrop: images.hall
        - music: sounds.rain
        - wren: Come *in*.
        - pause: true
        - sound: sounds.knock
        - say: The [door](door) is open. See [us](https://example.org).
      choices:
        door: { label: Go in, goto: yard }
        leave: { label: Leave, do: [{ block_undo: true }, { odo: Bye. }, { pause: true }], end: done }
    yard:
      do:
        - sound: sounds.knock
        - odo: Wipe your feet.
        - backdrop: images.yard
        - music: sounds.rain
      choices:
        back: { label: Back, goto: hall }`;
