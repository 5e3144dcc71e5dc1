export const CALENDAR_PYTHON: string;
