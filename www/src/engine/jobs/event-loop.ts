// Shares this thread with the rest of the page, or with the rest of a Node program.

/** The longest that all of our work together holds the thread at a stretch, give or take a slice. */
const BUDGET_MS = 5;

declare const setImmediate: ((callback: () => void) => void) | undefined;

let budgetEnd = 0;
let waiting: Promise<void> | undefined;

/** Whether it is time to call `yieldToEventLoop`. */
export function isBudgetSpent(): boolean {
  return performance.now() >= budgetEnd;
}

/** Lets timers, input and messages run, and renews the budget. All who call it share one wait. */
export function yieldToEventLoop(): Promise<void> {
  waiting ??= new Promise((resolve) =>
    queueTask(() => {
      waiting = undefined;
      budgetEnd = performance.now() + BUDGET_MS;
      resolve();
    }),
  );
  return waiting;
}

/** A timer would wait 4 ms or more. In Node, a message channel would keep timers from running. */
function queueTask(task: () => void): void {
  if (typeof setImmediate === "function") {
    setImmediate(task);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    task();
  };
  port2.postMessage(0);
}
