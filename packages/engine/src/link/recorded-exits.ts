import type { Span } from '../base/span';
import type { Ending, Step } from '../model/scene';
import type { Story } from './story';

/** Compiles steps, and gives the exits that they can take, through routines too, for a place that limits them. */
export function withExits(story: Story, compile: () => Step): { run: Step; exits: { at: Span; ending?: Ending }[] } {
  const [edges, finishes] = [story.edges.length, story.finishes.length];
  const run = compile();
  return { run, exits: [...story.edges.slice(edges), ...story.finishes.slice(finishes)] };
}
