// All that a plugin may use. The package exports every name here.
export type { Dice } from './base/dice';
export { Fault } from './base/fault';
export { limits } from './base/limits';
export type { Node } from './base/node';
export type { Span } from './base/span';
export { graphemes } from './base/unicode';
export { cleanText, nearest, quote } from './base/words';
export { colorSchema, isColor } from './model/colors';
export type { BlockOptions, Compiler, Local, Target, Typed } from './model/compiler';
export type { Media } from './model/files';
export type { Answer, Guard } from './model/flow';
export type { Play } from './model/machine';
export type { Variable } from './model/pack-types';
export { defineFunction, definePlugin, definePrompt, defineSection, defineState, defineStep } from './model/plugin';
export type { KindDefinition, Loading, Look, Picture, Plugin, Section, Staging, State, Threat } from './model/plugin';
export type { RichText } from './model/rich-text';
export { leaving } from './model/scene';
export type {
  AskQuestion,
  ChoiceQuestion,
  Evaluate,
  Exit,
  Option,
  Prompt,
  Question,
  RouteStep,
  Step,
  Text,
} from './model/scene';
export { types, type Type } from './model/types';
export type { Entry, Group, Kind, Member, Value } from './model/values';
export type { Cue, CueView, Speech, StageView } from './model/view';
export { schema, type Schema } from './schema/schema';
