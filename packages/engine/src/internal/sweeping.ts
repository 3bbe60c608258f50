export { planSweep, sweepRow } from '../analysis/sweep';
