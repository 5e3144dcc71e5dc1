export const PHOTO_READER_COPY: string;
