import { mount } from 'svelte';
import App from './frame/App.svelte';
import { actOnce } from './frame/once';
import { clickWhatWasPressed } from './frame/pressed';
import './ui/fonts.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';

// While the campaign is being read. Otherwise the first screen is laid out in other fonts, and then again.
for (const font of document.fonts) void font.load();
actOnce();
clickWhatWasPressed();
mount(App, { target: document.body });
