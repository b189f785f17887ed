// Talking to the server.

/** With a body it is a POST. Throws an Error whose message is for the person, with the server's `code`. */
export async function ask(path, body) {
  const sent = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, sent).catch(() => {
    throw new Error("The review server does not answer. Is `puzzle-ingest review` still running?");
  });
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { code: answer.code });
  return answer;
}

export const puzzlePath = (id) => `puzzles/${encodeURIComponent(id)}`;
export const pagePath = (key, number) => `sources/${encodeURIComponent(key)}/pages/${number}`;
