import './styles/tokens.css';
import './styles/base.css';
import './controls/controls.css';
import { render } from 'preact';
import { serverHome } from './homes/server-home';
import { ELEMENTS } from './index';
import { App } from './shell/app';

const root = document.getElementById(ELEMENTS.root)!;
root.textContent = '';
render(<App home={serverHome} />, root);
