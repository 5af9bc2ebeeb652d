// Preloaded into the bot's process, to break it on request: one word on standard input for each fault.
const threads = require("node:worker_threads");

if (threads.isMainThread) {
  const workers = new Set();
  let killsNewWorkers = false;
  let killsAtNextJob = false;
  process.on("worker", (worker) => {
    workers.add(worker);
    if (killsNewWorkers) worker.terminate();
  });

  const { postMessage } = threads.MessagePort.prototype;
  threads.MessagePort.prototype.postMessage = function (message, ...rest) {
    if (killsAtNextJob && message?.module) {
      killsAtNextJob = false;
      setTimeout(() => faults.kill(), 50);
    }
    return postMessage.call(this, message, ...rest);
  };

  const faults = {
    kill() {
      for (const worker of workers) worker.terminate();
    },
    "kill-mid-job"() {
      killsAtNextJob = true;
    },
    "kill-for-good"() {
      killsNewWorkers = true;
      faults.kill();
    },
    revive() {
      killsNewWorkers = false;
    },
    "hang-downloads"() {
      globalThis.fetch = () => new Promise(() => undefined);
    },
    "break-pictures"() {
      Buffer.prototype.writeUInt32BE = () => {
        throw new Error('Cannot draw "private words"');
      };
    },
  };
  process.stdin.unref();
  process.stdin.on("data", (word) => {
    // Dots are for the fast clock.
    if (word.includes(".")) return;
    faults[word]();
    console.log(`done: ${word}`);
  });
}
