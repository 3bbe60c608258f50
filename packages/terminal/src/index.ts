// Play by lines, and what the terminal can do. The full screen is `./screen/index`, since blessed is slow to load.
export { hasFullScreen, isTerminal, refusesColor } from './display';
export type { FaultReport, Host, Loaded, LocalPack } from './host';
export { answering, inputLines, jsonPresenter, playLines, print, type Presenter } from './lines';
export { offerToContinue } from './offer';
export { plainPresenter } from './plain';
export { plainMenu } from './plain-menu';
export { printable } from './printable';
