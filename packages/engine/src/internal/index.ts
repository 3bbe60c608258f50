// What the other packages of this repository need of the engine. None of it is exported by the package, so it may change.
// `play` imports this at its start: whatever comes from analysis/ or describe/ belongs in a file of its own beside it.
export { nearest, quote } from '../base/words';
export { ENGLISH, type WordId, type Words } from '../model/words';
export { counted, percent, readNumber } from '../base/numbers';
export { rememberedIds, rememberedStarts, rememberedValues } from '../runtime/stored/remembered';
export { canonicalTag } from '../base/language-tags';
export { stampsOf } from '../runtime/stored/formats';
export { PSEUDO_TAG } from '../translation/pseudo';
