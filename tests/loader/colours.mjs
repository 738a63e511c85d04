// Prints the variables that the loader makes for each felt on the command line.
const { ownFelt } = await import("../../web/loader/first-paint/colours.js");
process.stdout.write(JSON.stringify(process.argv.slice(2).map((hex) => Object.fromEntries(ownFelt(hex)[1]))));
