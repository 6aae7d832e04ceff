import { mount } from 'svelte';
import App from './frame/App.svelte';
import { actOnce } from './frame/once';
import './ui/fonts.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';

actOnce();
mount(App, { target: document.body });
