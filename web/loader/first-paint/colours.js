// A felt and a card back of the address's own colours, and inks that can be read on them.
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
const [FOR_TEXT, FOR_MARKS] = [4.6, 3.1];

const read = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));
const hexOf = (colour) => colour.map((part) => part.toString(16).padStart(2, "0")).join("");
const mix = (from, to, share) => from.map((part, at) => Math.round(part + (to[at] - part) * share));

// As WCAG 2 defines them.
function luminance(colour) {
  const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}
const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

/** The colour, moved towards another only as far as it takes to stand out from the ground. */
function standingOut(colour, towards, ground, ratio) {
  let share = 0;
  while (share < 1 && contrast(mix(colour, towards, share), ground) < ratio) share += 1 / 32;
  return mix(colour, towards, share);
}

/** The theme that suits a felt, and the variables that then change. */
export function ownFelt(hex) {
  const felt = read(hex);
  const isDark = contrast(felt, WHITE) >= contrast(felt, BLACK);
  const [ink, away] = isDark ? [WHITE, BLACK] : [BLACK, WHITE];
  const legible = (onDark, onLight, ratio = FOR_TEXT) => standingOut(read(isDark ? onDark : onLight), ink, felt, ratio);
  // Every other ground is further from the ink than the felt is, so the same inks do on it.
  const ground = (share) => mix(felt, away, share);
  const colours = {
    felt,
    "felt-edge": felt,
    dusk: ground(0.2),
    "dusk-edge": ground(0.4),
    night: ground(0.5),
    "night-edge": ground(0.7),
    well: ground(0.15),
    sheet: ground(0.3),
    ink: legible("fbf5e4", "1c2f27", 7),
    soft: legible("dde3df", "3c4d44"),
    accent: legible("f3cb63", "7a5206"),
    danger: legible("ffc2b8", "9c1526"),
    focus: legible("ffffff", "10306b"),
    edge: legible("a3b0ab", "77704f", FOR_MARKS),
    live: legible("ffd75e", "f0b21c", FOR_MARKS),
    class: legible("ff8f7d", "c01f30", FOR_MARKS),
  };
  return [isDark ? "dark" : "light", Object.entries(colours).map(([name, colour]) => [name, `#${hexOf(colour)}`])];
}

/** The variables for a back. BUILD.back is the red one, and the colours that it is drawn in. */
export function ownBack(hex) {
  const { image, ground, weave, medallion, spots } = BUILD.back;
  const back = read(hex);
  const middle = standingOut(mix(back, BLACK, 0.2), BLACK, read(spots), FOR_TEXT);
  const swaps = { [ground]: back, [weave]: mix(back, luminance(back) > 0.5 ? BLACK : WHITE, 0.2), [medallion]: middle };
  const drawn = image.replace(/%23(\w{6})/g, (whole, old) => (swaps[old] ? `%23${hexOf(swaps[old])}` : whole));
  return [["back", drawn], ["medallion", `#${hexOf(middle)}`]];
}
