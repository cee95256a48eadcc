// Waits for a job of the server's.

const PAUSE = 250;
const RETRY = 5000;

const sleep = (delay) => new Promise((wake) => setTimeout(wake, delay));

/** Asks at a progress bar's source until the job is over. False if the bar has left the page meanwhile. */
export async function finished(bar) {
  while (bar.isConnected) {
    try {
      const { unfinished } = await (await fetch(bar.dataset.source, { redirect: "error" })).json();
      if (!unfinished) {
        return bar.isConnected;
      }
      await sleep(PAUSE);
    } catch {
      await sleep(RETRY);
    }
  }
  return false;
}
