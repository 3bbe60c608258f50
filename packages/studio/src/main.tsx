import './styles/tokens.css';
import './styles/base.css';
import './controls/controls.css';
import { render } from 'preact';
import { browserHome } from './homes/browser-home';
import { serverHome } from './homes/server-home';
import { ELEMENTS } from './index';
import { pageData } from './page-data';
import { App } from './shell/app';
import { ignoreSecondClicks } from './shell/double-click';

const root = document.getElementById(ELEMENTS.root)!;
root.textContent = '';
ignoreSecondClicks();
render(<App home={pageData.home === 'server' ? serverHome : browserHome} />, root);
