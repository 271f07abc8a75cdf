export const tacticsInEnglish = {};

export const tacticsInFrench = {};
