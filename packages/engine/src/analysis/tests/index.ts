export { runTests, type TestFailure, type TestOptions, type TestResult } from './run';
