/** Starts the page: fetches its words and art, then shows the home page or a room. */

import { render } from "preact";
import { roomCode } from "./browser/address.ts";
import { loadText } from "./browser/text.ts";
import { followKeyboard } from "./browser/viewport.ts";
import { GAMES } from "./games/registry.ts";
import { Home } from "./room/Home.tsx";
import { Room } from "./room/Room.tsx";
import { loadArt } from "./ui/Art.tsx";
import { Toast } from "./ui/Toast.tsx";
import "./styles/index.css";

function App() {
  const code = roomCode.value;
  return (
    <>
      {code === null ? <Home /> : <Room key={code} code={code} />}
      <Toast />
    </>
  );
}

followKeyboard();

// Every layer of every card is in the page before a game can start, so no race waits for one.
Promise.all([loadText(), ...["brand", "pictures", ...Object.keys(GAMES)].map(loadArt)]).then(
  () => render(<App />, document.getElementById("app")!),
  () => document.getElementById("unreachable")!.hidden = false,
);
