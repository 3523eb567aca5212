// First, because @sanity/client looks for the browser's EventSource as it loads.
import './embedded/prepare-browser';
import { renderStudio } from 'sanity';
import { config } from './config';

renderStudio(document.getElementById('sanity'), config);
