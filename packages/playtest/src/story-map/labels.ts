import type { Node } from '@turnwright/engine/base/node';
import { percent, readNumber } from '@turnwright/engine/base/numbers';
import type { Deck, Event, Origin } from '@turnwright/engine/model/flow';
import type { Program } from '@turnwright/engine/model/program';
import type { Scene } from '@turnwright/engine/model/scene';

/** A scene, or a choice with a prompt, as it is written after mods. */
export function writtenScene({ model }: Program, scene: Scene): Node | undefined {
  return model.definitionOf(scene)?.node;
}

function conditionsOfChoice({ scene, answer }: Origin, program: Program): string[] {
  const choice = scene && answer?.conditional ? writtenScene(program, scene)?.get('choices').get(answer.id) : undefined;
  return choice ? conditionsOf(choice) : [];
}

/** What can keep a player from a choice, by its own keys. */
export function conditionsOf(choice: Node): string[] {
  return [
    ...(choice.has('for') ? [`for ${choice.get('for').text}`] : []),
    ...['when', 'enabled'].flatMap((key) => (choice.has(key) ? `if ${choice.get(key).text}` : [])),
    ...(/^(true|yes)$/i.test(choice.get('once').text) ? ['once'] : []),
  ];
}

/** The choice that leads along an arrow, and in brackets what else it takes. `notes` go last in those. */
export function labelOf(origin: Origin, program: Program, notes: string[]): string {
  const conditions = [...conditionsOfChoice(origin, program), ...origin.guards.map(({ label }) => label), ...notes];
  return `${origin.answer?.label ?? ''} ${conditions.length > 0 ? `[${conditions.join('; ')}]` : ''}`;
}

/** For each event of a deck, its odds. They are a percentage wherever that is the same at every draw. */
export function oddsOf({ events }: Deck): string[] {
  const amount = (event: Event): number => readNumber(event.chance ?? event.weight!) ?? NaN;
  const total = (isChance: boolean): number =>
    events.reduce((sum, event) => sum + ((event.chance !== undefined) === isChance ? amount(event) : 0), 0);
  const [chances, weights] = [total(true), total(false)];
  const isFixed = events.every(({ when, once }) => when === undefined && !once) && chances + weights >= 0;
  return events.map((event) => {
    const { chance, weight, when, once } = event;
    if (isFixed && chance !== undefined) return percent(amount(event) / Math.max(1, chances), 1);
    if (isFixed) return percent(weights > 0 ? (amount(event) / weights) * Math.max(0, 1 - chances) : 0, 1);
    const share = chance === undefined ? `weight ${weight}` : `chance ${chance}`;
    return [share, ...(when === undefined ? [] : [`if ${when}`]), ...(once ? ['once'] : [])].join('; ');
  });
}
