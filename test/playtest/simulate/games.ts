import type { Simulation } from 'turnwright';

const WIN_OR_LOSE = `
endings:
  won: { result: win, text: Won. }
  lost: { result: lose, text: Lost. }
`;

/** A pack.yaml that starts at `hall` and has the endings `won` and `lost`. */
export function game(scenes: Record<string, unknown>, variables: Record<string, unknown> = {}): string {
  return `variables: ${JSON.stringify(variables)}\nscenes: ${JSON.stringify(scenes)}${WIN_OR_LOSE}`;
}

export const winIf = (condition: string) => ({ do: [{ if: condition, then: [{ end: 'won' }] }], end: 'lost' });

/** Scores with fractions, two faults, messages and unfinished runs: everything that a report has to add up. */
export const MARKET = `format: 1
id: market
title: Market
start: hall
variables: { purse: 0, luck: 3 }
scenes:
  hall:
    choices:
      trade:
        label: Trade
        do:
          - purse += random(-500, 900) / 7
          - message: trade
        goto: hall
      risk:
        label: Risk it
        do:
          - luck -= 1
          - purse += 1 / luck
        goto: hall
      haggle:
        label: Haggle
        goto: haggle
      leave:
        label: Leave
        do:
          - if: purse > 20
            then:
              - end: rich
        end: poor
  haggle:
    text: You ask \${100 / (luck - 1)}.
    ask: { into: purse, min: 0, max: 30, goto: hall }
messages:
  trade: [A deal., Another deal.]
endings:
  rich: { result: win, text: Rich., score: purse }
  poor: { result: lose, text: Poor., score: purse / 3 }
`;

export const timeless = (simulation: Simulation) => JSON.stringify({ ...simulation, seconds: 0 }, null, 1);
