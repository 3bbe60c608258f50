export { runTests, type TestFailure, type TestOptions, type TestResult } from './run';
export { testText, type TestTextOptions } from './write';
