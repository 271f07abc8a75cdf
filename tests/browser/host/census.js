// A classic script that runs before ours in a host page, and counts what the elements start and leave running.
window.census = {
  modules: 0,
  workers: 0,
  jobs: new Set(),
  timers: new Set(),
  listeners: new Set(),
  observers: new Set(),
};

/** Calls `note` with the receiver, the arguments and the result of each call of a method. */
function spy(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    note(this ?? window, args, result);
    return result;
  };
}

function countInstances(owner, name, note) {
  owner[name] = new Proxy(owner[name], {
    construct(type, args) {
      const instance = new type(...args);
      note(instance);
      return instance;
    },
  });
}

const { census } = window;

countInstances(WebAssembly, 'Module', () => census.modules++);
// A job counts from when it is sent until its worker says that it is answered or dropped. A number is only progress.
spy(Worker.prototype, 'postMessage', (_, [{ id }]) => id && census.jobs.add(id));
countInstances(window, 'Worker', (worker) => {
  census.workers++;
  worker.addEventListener(
    'message',
    ({ data: [id, news] }) => typeof news === 'number' || census.jobs.delete(id),
  );
});

const startTimer = setTimeout;
window.setTimeout = (action, delay) => {
  const timer = startTimer(() => {
    census.timers.delete(timer);
    action();
  }, delay);
  // With no delay, it only gives way to the page.
  if (delay) census.timers.add(timer);
  return timer;
};
spy(window, 'clearTimeout', (_, [timer]) => census.timers.delete(timer));

// A listener on one of an element's own nodes goes with it.
spy(EventTarget.prototype, 'addEventListener', (target, [, listener]) => {
  if (target === window || target === document) census.listeners.add(listener);
});
spy(EventTarget.prototype, 'removeEventListener', (_, [, listener]) => census.listeners.delete(listener));

for (const { prototype } of [MutationObserver, ResizeObserver]) {
  spy(prototype, 'observe', (observer) => census.observers.add(observer));
  spy(prototype, 'disconnect', (observer) => census.observers.delete(observer));
}
