/** An iPad says that it is a Mac. */
export const IS_APPLE = /iPhone|iPad|Macintosh/.test(navigator.userAgent);
