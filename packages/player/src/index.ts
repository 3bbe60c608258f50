// One player's time with a pack, for every screen. It draws nothing, and keeps things only through a Store.
export { Controller, LONGEST_SAVE_NAME, type ControllerOptions, type NewGame } from './controller';
export { confirmationActions, deletionOf, type Action, type Confirmation, type Dialog } from './dialogs';
export { GestureFilter, type Gesture } from './gestures';
export { commandOf } from './keys';
export type { Passage } from './log';
export { carriedOver, playedBack } from './playback';
export { deleteSave, isAutosave, latestOf, listSaves, type SavedGame } from './saves';
export { bestScores, type Score } from './scores';
export { randomSeed, Session, type SessionOptions } from './session';
export { memoryStore, parseStored, readStored, type Claim, type Store, type StoredItem } from './store';
export { isColor, mix, namedIndex, rgbOf } from './colors';
export { chartScale, headingsOf, isTableRow, runsOf, shareOf, type TableRow } from './panels';
export { copyAction } from './upkeep';
export type { Aim } from './travel-cursor';
export { sightsOf, symbolAt, travel, type Cell } from './travel';
export {
  forPlayer,
  isShownScore,
  progressInWords,
  resultInWords,
  saveName,
  scoreInWords,
  wantedAnswer,
  whenInWords,
} from './wording';
export { assetOf, beatsOf, shownBeats, type Asset, type Beat, type StoryItem } from './stage';
export { isWalk, WAYS, wayOf, wayToward } from './walk';
export { linkedChoices } from './links';
