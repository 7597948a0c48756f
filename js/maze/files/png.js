// A PNG is the SVG drawn on white, so it is the same whatever the theme and the zoom.
import { tr } from "../../messages.js";
import { scratch } from "../../ui/scratch-canvas.js";

const PIXELS_A_CSS_PIXEL = 300 / 96; // Enough to print at the SVG's own size.
// A larger canvas is silently blank on some tablets.
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 8192;

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function svgAsPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const scale = Math.min(
      PIXELS_A_CSS_PIXEL,
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    const context = scratch(Math.round(width * scale), Math.round(height * scale));
    const { canvas } = context;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const png = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
    if (!png) throw new Error(tr("This browser cannot make so large a picture. Save it as SVG."));
    return png;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
