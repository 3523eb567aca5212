import { createContext, type Context } from 'react';

/**
 * React owns only #root, so an add-on that changes the rest of the document breaks nothing.
 * The server therefore renders the root route three times, once for each part of the page.
 */
export type DocumentPart = 'head' | 'body' | 'scripts';

export const DocumentPartContext: Context<DocumentPart> = createContext<DocumentPart>('body');
