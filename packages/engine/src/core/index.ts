import { definePlugin } from '../model/plugin';
import { panelsSection } from './panels';
import { askPrompt } from './prompts/ask';
import { choicesPrompt } from './prompts/choices';
import { blockUndoStep } from './steps/block-undo';
import { createStep } from './steps/create';
import { exitSteps } from './steps/exits';
import { firstOfStep } from './steps/first-of';
import { forStep } from './steps/for';
import { ifStep } from './steps/if';
import { messageStep } from './steps/message';
import { oneOfStep } from './steps/one-of';
import { removeStep } from './steps/remove';
import { sayStep } from './steps/say';
import { spawnStep } from './steps/spawn';
import { whileStep } from './steps/while';

/** What every pack has, registered like any other plugin. */
export const core = definePlugin({
  id: 'core',
  steps: [
    sayStep,
    messageStep,
    ifStep,
    forStep,
    whileStep,
    oneOfStep,
    firstOfStep,
    spawnStep,
    removeStep,
    createStep,
    ...exitSteps,
    blockUndoStep,
  ],
  prompts: [choicesPrompt, askPrompt],
  sections: [panelsSection],
});
