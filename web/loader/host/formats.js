// Numbers and dates in the page's language, as it is written where the player lives. The digits are
// always those on the cards.
const { lang } = document.documentElement;
const regional = navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
const made = new Map();

function formatter(Format, options) {
  const key = JSON.stringify(options);
  const make = (locale) => made.set(key, new Format(locale, { ...options, numberingSystem: "latn" }));
  try {
    if (!made.has(key)) make(regional);
  } catch {
    make(lang); // Some systems report a tag that Intl refuses.
  }
  return made.get(key);
}

/**
 * What a spreadsheet on this device expects between a CSV's cells. It follows the system, not the page, and
 * wants a semicolon where the comma marks decimals, and in Switzerland. English keeps the comma everywhere.
 */
function listSeparator() {
  try {
    const locale = new Intl.Locale(navigator.language);
    const hasSemicolon = (0.5).toLocaleString(locale).includes(",") || ["CH", "LI"].includes(locale.region);
    return hasSemicolon && locale.language !== "en" ? ";" : ",";
  } catch {
    return ",";
  }
}

export const formats = {
  listSeparator,
  formatNumber: (value, places, style) =>
    formatter(Intl.NumberFormat, { style, minimumFractionDigits: places, maximumFractionDigits: places }).format(value),
  /** From 1 for Monday to 7 for Sunday. It goes by the browser's region, whatever the page's language. */
  firstWeekday() {
    try {
      const locale = new Intl.Locale(navigator.language);
      return (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay;
    } catch {
      return 1; // Older browsers do not know.
    }
  },
  formatDate(date, part) {
    const day = new Date(date / 10_000, (Math.floor(date / 100) % 100) - 1, date % 100);
    const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const parts = {
      day: { day: "numeric", month: "short", year },
      month: { month: "long", year: "numeric" },
      weekday: { weekday: "narrow" },
    };
    // The calendar's grid is Gregorian, whatever the region's own is.
    return formatter(Intl.DateTimeFormat, { ...parts[part], calendar: "gregory" }).format(day);
  },
};
