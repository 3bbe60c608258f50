export { Simulator } from '../analysis/simulate/simulate';
