// Prints our language for each tag. The job is on standard input.
import { text } from "node:stream/consumers";
import { ours } from "../../web/loader/visit/language-tags.js";

const { languages, tags } = JSON.parse(await text(process.stdin));
globalThis.BUILD = { languages };
process.stdout.write(JSON.stringify(tags.map(ours)));
