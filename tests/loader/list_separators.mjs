// Prints the list separator of a browser in each locale on the command line, on a German page.
globalThis.document = { documentElement: { lang: "de" } };
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
const { formats } = await import("../../web/loader/host/formats.js");
process.stdout.write(process.argv.slice(2).map((language) => (Object.assign(navigator, { language }), formats.listSeparator())).join(""));
