import { mount } from 'svelte';
import PlayersWindow from './PlayersWindow.svelte';
import '../ui/fonts.css';
import '../ui/theme.css';

mount(PlayersWindow, { target: document.body });
