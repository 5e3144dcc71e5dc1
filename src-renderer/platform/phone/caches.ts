/** The service worker's cache of recipes' photos. The rest of what it holds is the app itself. */
export const PHOTO_CACHE = 'photos';
