export { walkthrough, type Walkthrough, type WalkthroughOptions } from './walkthrough';
