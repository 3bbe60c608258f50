import { expect, test } from 'vitest';

const PROMISED = `
  Fault Game SaveError Unsolvable UsageError loadPack memorySource readRecording readSave
  mergeSimulations readSimulation runTests simulate solve storyMap testText diff sweep walkthrough
  blueprintsOf fillTemplate outlinePack packSchema showContent themeOf languageOf languagesOf
  checkTranslations translationProgress
  colorSchema defineFunction definePlugin definePrompt defineSection defineState defineStep graphemes leaving limits nearest quote
  schema types cleanText isColor`;
const NEEDS_NODE = 'translate exportPage';

test.each(['index', 'engine'])('dist/%s.js exports what is promised, and nothing else', async (entry) => {
  const built = await import(new URL(`../../dist/${entry}.js`, import.meta.url).href);
  expect(Object.keys(built).sort()).toEqual(
    `${PROMISED} ${entry === 'index' ? NEEDS_NODE : ''}`.trim().split(/\s+/).sort(),
  );
});
