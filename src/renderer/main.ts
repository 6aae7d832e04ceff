import { mount } from 'svelte';
import App from './frame/App.svelte';
import './ui/fonts.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/layout.css';

mount(App, { target: document.body });
