import type { Subject } from '../subject';
import { AssetsView } from './assets/assets-view';
import { FormView } from './form/form-view';
import { OddsView } from './playtest/odds-view';
import { PlotView } from './playtest/plot-view';
import { TestsView } from './playtest/tests-view';
import { PainterView } from './painter/painter-view';
import { ShareView } from './share/share-view';
import { TableView } from './table/table-view';
import { StoryView } from './story/story-view';
import { SearchView } from './text/search-view';
import { TextView } from './text/text-view';
import { ThemeView } from './theme/theme-view';
import { VersionsView } from './versions/versions-view';
import { every, type View } from './view';

/**
 * To add a view, write its component in a folder here and give it a row. A subject's views are tabs in this order, and
 * the first is the one that opens. The outline lists a page, such as `story`, once a view shows it.
 */
const VIEWS: View[] = [
  { id: 'scene', title: 'Scene', shows: every('scene', 'event'), component: FormView },
  { id: 'painter', title: 'Painter', shows: every('map'), component: PainterView },
  { id: 'form', title: 'Form', shows: every('entry', 'map', 'ending', 'rules'), component: FormView },
  { id: 'table', title: 'Table', shows: every('kind', 'entry', 'deck', 'variables', 'messages'), component: TableView },
  { id: 'columns', title: 'Columns', shows: every('kind'), component: FormView },
  { id: 'odds', title: 'Odds', shows: every('playtest'), component: OddsView },
  { id: 'plot', title: 'Plot a number', shows: every('playtest'), component: PlotView },
  { id: 'tests', title: 'Tests', shows: every('playtest'), component: TestsView },
  { id: 'story', title: 'Story map', shows: every('story'), component: StoryView },
  { id: 'assets', title: 'Pictures and sounds', shows: every('assets'), component: AssetsView },
  { id: 'theme', title: 'Theme', shows: every('theme'), component: ThemeView },
  { id: 'share', title: 'Share', shows: every('share'), component: ShareView },
  { id: 'search', title: 'Find and replace', shows: every('search'), component: SearchView },
  { id: 'versions', title: 'Earlier versions', shows: every('versions'), component: VersionsView },
  // Text is what every other view falls back on, so it stays last.
  {
    id: 'text',
    title: 'Text',
    shows: every(
      'kind',
      'entry',
      'map',
      'scene',
      'deck',
      'event',
      'ending',
      'file',
      'variables',
      'messages',
      'rules',
      'theme',
    ),
    component: TextView,
  },
];

export const viewsOf = (subject: Subject): View[] => VIEWS.filter(({ shows }) => shows(subject));
