import { answerOdds } from '@turnwright/language/odds';
import { loaderFor } from './loader';

await answerOdds(loaderFor);
