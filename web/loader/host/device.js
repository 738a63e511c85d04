// The device's date, timers, random source and screen.
const LOOK_FOR_MIDNIGHT_MS = 5_000;

let wakeLock = Promise.resolve();

export const device = {
  today() {
    const now = new Date();
    return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
  },
  now: () => performance.now(),
  random31Bits: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1,
  // The id stays here, because MicroPython garbles numbers past 2 ** 31.
  timer(action) {
    let id;
    const stop = () => clearTimeout(id);
    return { stop, start: (milliseconds) => (stop(), void (id = setTimeout(() => action(), milliseconds))) };
  },
  isHidden: () => document.hidden,
  stayAwake(wanted) {
    wakeLock = wakeLock
      .then((lock) => lock?.release())
      .then(() => (wanted ? navigator.wakeLock.request("screen") : undefined))
      .catch(() => undefined);
  },
};

/** It looks often, because a timer that is set for midnight stops while the device sleeps. */
export function announceNewDays() {
  let today = device.today();
  setInterval(() => {
    if (today !== (today = device.today())) dispatchEvent(new Event("newday"));
  }, LOOK_FOR_MIDNIGHT_MS);
}
