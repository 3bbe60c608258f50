import type { Studio } from '../../studio';
import type { Card, Mark, Row } from './cards';

export class MapOdds {
  legend = '';
  constructor(_: Studio) {}
  of(card: Card, row?: Row): { short: string; long: string } | undefined {
    return undefined;
  }
  marksOf(card: Card, row?: Row): Mark[] {
    return (row ?? card).marks;
  }
}
