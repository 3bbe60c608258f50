// What it takes to play a game. The command line starts sooner for importing no more than this.
export * from './plugin-api';
export type { Diagnostic, Place, Severity } from './base/diagnostic';
export { UsageError } from './base/usage-error';
export type { LoadResult } from './pipeline';
export type { ImportedPlugin, PluginImporter, PluginRequest } from './load/plugins';
export { memorySource, type FolderItem, type Source } from './load/source';
export type { Pack, PackInfo } from './model/pack';
export type { Result } from './model/scene';
export type { PlainValue } from './model/values';
export type { ChoiceView, EndingView, PanelView, PromptView, RowView, TextRun, View } from './model/view';
export { Game, type LanguageOptions, type StartOptions } from './runtime/game';
export type { Setup } from './runtime/setup';
export { readRecording, readSave, SaveError, type Notice, type Recording, type Save } from './runtime/stored/formats';
export { themeOf, type Theme } from './core/theme';
export type { Language } from './model/language';
export { languageOf, languagesOf } from './translation/language-of';
