/** The page's one way to call the server over HTTP. */

/** The server's root, with whatever prefix a proxy has given it. */
export const ROOT = new URL("..", import.meta.url);

export function serverUrl(path: string): URL {
  return new URL(path, ROOT);
}

const PATIENCE_MS = 20_000;
const RETRY_AFTER_MS = 700;

/** Why a call failed. The catalogue explains each code under `refused.<code>`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly values: Readonly<Partial<Record<string, string | number>>> = {},
    /** Null if no answer came. */
    readonly status: number | null = null,
  ) {
    super(code);
  }
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("unreachable");
}

type Call<Result> = {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** Proves who is asking. */
  secret?: string;
  /** A file goes as it is, and anything else as JSON. */
  body?: Blob | object;
  /** Reads a good answer. Without this, it is read as JSON. */
  read?(response: Response): Promise<Result>;
  cache?: RequestCache;
  /** How many milliseconds each try may take, reading included. */
  patience?: number;
  /** How often to try while the server cannot be reached. Its own refusal is final. */
  tries?: number;
  signal?: AbortSignal;
};

/** Gives the answer, or throws a `Refusal`, whatever went wrong. */
export async function callServer<Result = void>(
  path: string,
  call: Call<Result> = {},
): Promise<Result> {
  for (let triesLeft = (call.tries ?? 1) - 1;; triesLeft--) {
    try {
      return await callOnce(path, call);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.code !== "unreachable" || triesLeft <= 0 || call.signal?.aborted) throw refusal;
    }
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
  }
}

/** For the files that the page cannot do without, on a slow or flaky link. */
export const PERSISTENTLY = { tries: 3, patience: 120_000 };

async function callOnce<Result>(path: string, call: Call<Result>): Promise<Result> {
  const { method, secret, body, read = readJson, cache, patience = PATIENCE_MS, signal } = call;
  signal?.throwIfAborted();
  const asJson = body !== undefined && !(body instanceof Blob);
  // `AbortSignal.any` would do this, but is too new for many phones.
  const stop = new AbortController();
  const giveUp = () => stop.abort();
  const timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(serverUrl(path), {
      method,
      cache,
      headers: {
        ...secret && { Authorization: `Bearer ${secret}` },
        ...asJson && { "Content-Type": "application/json" },
      },
      body: asJson ? JSON.stringify(body) : body,
      signal: stop.signal,
    });
    if (response.ok) return await read(response);
    // A proxy refuses in its own words.
    const said = await response.json().catch(() => null);
    throw new Refusal(said?.code ?? "unreachable", said?.values, response.status);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

async function readJson<Result>(response: Response): Promise<Result> {
  return response.status === 204 ? undefined as Result : await response.json();
}
