// Takes the weights that the page never uses out of its font, which are more than a quarter of it.

/** As in style/page.css. */
const WEIGHTS = { min: 400, max: 700, default: 400 };
/** Past the last character of the font's Latin set, which is kept whole. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** @param {Buffer} font */
export async function trimFont(font) {
  // Imported only now, because the set-up has to install it first.
  const { default: subsetFont } = await import("subset-font");
  return subsetFont(font, CHARACTERS, { targetFormat: "woff2", variationAxes: { wght: WEIGHTS } });
}
