import { about, aboutChanges } from './about';
import { assetAddition, assetHolders, assetRemoval, assets, assetStep } from './assets';
import { editPack, keyAt } from './edit-pack';
import { form, pathOf } from './form';
import { fileRemoval, fileReplacement } from './media-files';
import { numberChanges, numbers } from './numbers';
import { outline, overview } from './outline';
import { addPiece, paint, painting } from './painting';
import { playable } from './playable';
import {
  addables,
  addition,
  bundledGames,
  newProject,
  plainAddition,
  plainEdit,
  starters,
  usualStart,
} from './scaffolds';
import { sceneIds } from './scene-ids';
import { checkScope, scopes } from './scopes';
import { editStory } from './story/edits';
import { storyMap, storyPlaces } from './story/story-map';
import { firstSubject, locate, subjectAt } from './subjects';
import { newRow, sheetPreview, table, tableText } from './table';
import { firstTest, testRemoval } from './tests';
import { newStyleSheet, theme } from './theme';

/**
 * What views can ask the worker. A request is a function of the `Context` and one argument, and both that and its
 * answer are plain data. To add one, write it in a file here and add its name below; the types follow. It must be
 * quick, since the others wait for it: long work is a job. A UsageError that it throws is shown to the author.
 */
export const REQUESTS = {
  about,
  aboutChanges,
  addPiece,
  addables,
  addition,
  assetAddition,
  assetHolders,
  assetRemoval,
  assetStep,
  assets,
  bundledGames,
  checkScope,
  editPack,
  editStory,
  fileRemoval,
  fileReplacement,
  firstSubject,
  firstTest,
  form,
  keyAt,
  locate,
  newProject,
  newRow,
  newStyleSheet,
  numberChanges,
  numbers,
  outline,
  overview,
  paint,
  painting,
  pathOf,
  plainAddition,
  plainEdit,
  playable,
  sceneIds,
  scopes,
  sheetPreview,
  starters,
  storyMap,
  storyPlaces,
  subjectAt,
  table,
  tableText,
  testRemoval,
  theme,
  usualStart,
};
