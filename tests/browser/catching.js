// Once `catcher.await(text)` has seen that text, the room's updates wait until `catcher.release()`.
{
  let watcher, held;
  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", (event) => {
        if (!held || JSON.parse(event.data).type !== "update") return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
  window.catcher = {
    await(text) {
      watcher = new MutationObserver(() => {
        if (document.body.innerText.includes(text)) held ??= [];
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    caught: () => held !== undefined,
    release() {
      const updates = held;
      watcher.disconnect();
      held = undefined;
      for (const deliver of updates) deliver();
    },
  };
}
