/** Calls to a real server on loopback: whatever goes wrong comes back as a refusal with a code. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { test, type TestContext } from "node:test";
import { fakeClock } from "../testing/clock.ts";
import { callServer } from "./http.ts";

async function serving(t: TestContext, answer: RequestListener): Promise<string> {
  const server = createServer(answer).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const saying = (status: number, body = ""): RequestListener => (_, response) =>
  response.writeHead(status).end(body);

const echo: RequestListener = async (request, response) => {
  const { method, headers } = request;
  const heard = [method, headers.authorization, headers["content-type"], await text(request)];
  response.end(JSON.stringify(heard));
};

test("an object goes as JSON, with the secret", async (t) => {
  const call = { method: "PUT", secret: "s3", body: { name: "Ana" } } as const;
  assert.deepEqual(
    await callServer(await serving(t, echo), call),
    ["PUT", "Bearer s3", "application/json", '{"name":"Ana"}'],
  );
});

test("a file goes as it is, and no secret goes unasked", async (t) => {
  const body = new File(["cat,dog"], "pets.csv", { type: "text/csv" });
  assert.deepEqual(
    await callServer(await serving(t, echo), { method: "POST", body }),
    ["POST", null, "text/csv", "cat,dog"],
  );
});

test("an answer may be empty, or read in the caller's own way", async (t) => {
  assert.equal(await callServer(await serving(t, saying(204))), undefined);
  const url = await serving(t, saying(200, "<svg/>"));
  assert.equal(await callServer(url, { read: (response) => response.text() }), "<svg/>");
});

test("the server's refusal keeps its code and values, and is not tried again", async (t) => {
  const refuse = t.mock.fn(saying(422, '{"code": "pack_row", "values": {"line": 3}}'));
  await assert.rejects(
    callServer(await serving(t, refuse), { tries: 3 }),
    { code: "pack_row", values: { line: 3 }, status: 422 },
  );
  assert.equal(refuse.mock.callCount(), 1);
});

test("a proxy's error page and a hotel's sign-in page both mean unreachable", async (t) => {
  const proxy = await serving(t, saying(413, "<h1>Too large</h1>"));
  await assert.rejects(callServer(proxy), { code: "unreachable", status: 413 });
  const hotel = await serving(t, saying(200, "<h1>Welcome</h1>"));
  await assert.rejects(callServer(hotel), { code: "unreachable" });
});

test("an answer that stops halfway runs out of patience", async (t) => {
  const pass = fakeClock(t);
  const url = await serving(t, (_, response) => response.write("half"));
  function read(response: Response) {
    pass(4000);
    return response.text();
  }
  await assert.rejects(callServer(url, { patience: 4000, read }), { code: "unreachable" });
});

test("the caller can give up", async (t) => {
  const stop = new AbortController();
  const url = await serving(t, () => stop.abort());
  await assert.rejects(callServer(url, { signal: stop.signal, tries: 3 }), { code: "unreachable" });
});

test("a flaky link gets another try", async (t) => {
  const answers = [saying(502), saying(200, '"here"')];
  const url = await serving(t, (request, response) => answers.shift()!(request, response));
  assert.equal(await callServer(url, { tries: 2 }), "here");
});
