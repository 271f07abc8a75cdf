import sharp from 'sharp';

/** The pictures are in git and in the package, so each one takes the best quality that keeps it under this size. */
const MOST_BYTES = 60_000;
const QUALITIES = [95, 85, 75, 65, 50, 35, 20];

/** The same picture with a palette. Flat colours need no dithering, which would double its size. */
export async function withPalette(png) {
  let smaller;
  for (const quality of QUALITIES) {
    smaller = await sharp(png).png({ palette: true, quality, dither: 0, compressionLevel: 9 }).toBuffer();
    if (smaller.length <= MOST_BYTES) break;
  }
  return smaller;
}
