/** The server keeps lengths and angles to a hundredth, so a prediction has to round as it does. */

const hundredths = (value: number): number => Math.floor(value * 100 + 0.5);

export const tidy = (value: number): number => hundredths(value) / 100;

export const tidyAngle = (degrees: number): number => (((hundredths(degrees) % 36000) + 36000) % 36000) / 100;
