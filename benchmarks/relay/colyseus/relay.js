// The least that Colyseus can do with a frame: pass its bytes on, unread, to the rest of the room.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  onCreate() {
    // There is no state to patch. With no rate at all, a room would tick 60 times a second.
    this.patchRate = 1000;
    this.onMessageBytes(0, (sender, frame) => this.broadcastBytes(0, frame, { except: sender }));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);

// Asked for before memory is read, so that garbage is not counted as players.
process.stdin.on("data", () => {
  gc({ type: "major", execution: "sync", flavor: "last-resort" });
  console.log("collected");
});
process.stdin.on("end", () => process.exit());
