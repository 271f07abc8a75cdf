export const PEOPLE = 'M12 8a3.5 3.5 0 1 1 0-.1M2 20c0-7 13-7 13 0M16 4.5a3.5 3.5 0 0 1 0 7M18 15q4 1 4 5';
export const PHONE = 'M7 3h10v18H7zM11 17.5h2';
export const DOOR = 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4';
export const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3';
export const FULL_SCREEN = 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6';
