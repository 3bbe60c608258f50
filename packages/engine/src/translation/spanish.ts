import type { WordId } from '../model/words';

/** The engine's words in Spanish. This is a machine translation, which no native speaker has checked. */
export const SPANISH: Partial<Record<WordId, string>> = {};
