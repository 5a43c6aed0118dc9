// Takes the weights and the features that the page never uses out of its font. They are over a third of it.

/** As in style/page.css. */
const WEIGHTS = { min: 400, max: 700, default: 400 };
/** Kerning, figures of one width, and accents. */
const FEATURES = ["kern", "tnum", "mark", "ccmp"];
/** Past the last character of the font's Latin set, which is kept whole. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** @param {Buffer} font */
export async function trimFont(font) {
  // Imported only now, because the set-up has to install it first.
  const { default: subsetFont } = await import("subset-font");
  const kept = { variationAxes: { wght: WEIGHTS }, keepFeatures: FEATURES };
  return subsetFont(font, CHARACTERS, { targetFormat: "woff2", ...kept });
}
