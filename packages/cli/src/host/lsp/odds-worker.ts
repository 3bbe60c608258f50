import { answerOdds } from '@turnwright/lsp/odds/thread';
import { loaderFor } from './loader';

await answerOdds(loaderFor);
