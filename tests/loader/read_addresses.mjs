// Runs the loader's reader on each address. The job is on standard input.
import { text } from "node:stream/consumers";

const { parameters, addresses, drop } = JSON.parse(await text(process.stdin));
globalThis.BUILD = { parameters };
const { readAddress, without } = await import("../../web/loader/visit/address.js");
const read = (address) => readAddress(new URL((drop && without(address, drop)) || address));
process.stdout.write(JSON.stringify(addresses.map((address) => read(new URL(address)))));
