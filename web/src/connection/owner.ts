/** Requests that need the owner's key, or that of this game's editor. */

import { browserMemory } from "../platform/storage";
import { showFragment } from "./credentials";

export const UNAUTHORIZED = 401;
export const NOT_FOUND = 404;

/** The server said no, or nothing. The message is a sentence for the user. */
export class ServerError extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

function noAnswer(): never {
  throw new ServerError("The server does not answer. Is tuckbox still running?");
}

const OWNER = "owner";
/** One browser can be the editor of several games, so each has a key of its own. */
const editorOfThisGame = (): string => `editor:${location.pathname.split("/")[2] ?? ""}`;
const isEditors = (key: string): boolean => key.startsWith("editor-");

/** The key that came in the address. It replaces a kept one only once the server has taken it. */
let untried = "";
/** The name of the kept key that this page uses. */
let inUse = "";

export const keepOwnersKey = (key: string): void => browserMemory.set(OWNER, key);

/** A table's report is found by the table's id, so an editor's key is kept under that too. */
export function keepEditorsKeyFor(table: string): void {
  if (isEditor()) browserMemory.set(`editor:${table}`, browserMemory.get(inUse) ?? "");
}

export const canOpenReport = (): boolean => Boolean(browserMemory.get(OWNER) || browserMemory.get(editorOfThisGame()));

/** Whether this page was opened by an editor's link. It is known after the first request. */
export const isEditor = (): boolean => inUse !== OWNER;

export async function fetchAsOwner(path: string, init: RequestInit = {}): Promise<Response> {
  untried = location.hash.slice(1) || untried;
  showFragment("");
  const given = untried;
  const [name, fallback] = given ? [isEditors(given) ? editorOfThisGame() : OWNER] : namesToTry();
  const accepted = () => {
    inUse = name;
    if (given && given === untried) browserMemory.set(name, given);
    untried = "";
  };
  try {
    const response = await fetchWith(given || (browserMemory.get(name) ?? ""), path, init);
    accepted();
    return response;
  } catch (error) {
    const { status } = error as ServerError;
    if (status && status !== UNAUTHORIZED) accepted();
    if (status !== UNAUTHORIZED || !fallback) throw error;
    inUse = fallback;
    return fetchAsOwner(path, init);
  }
}

/** The owner's key comes first, but it may have been renewed since this browser got it. */
function namesToTry(): [string, string?] {
  const editor = editorOfThisGame();
  if (inUse || !browserMemory.get(editor)) return [inUse || OWNER];
  return browserMemory.get(OWNER) ? [OWNER, editor] : [editor];
}

export async function fetchWith(secret: string, path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...init, headers: { Authorization: `Bearer ${secret}` } }).catch(noAnswer);
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  throw new ServerError(reply?.error ?? `The server answered with status ${response.status}.`, response.status);
}

export async function ask<Reply>(path: string, init: RequestInit = {}): Promise<Reply> {
  return (await fetchAsOwner(path, init)).json().catch(noAnswer);
}

/** A sentence of the server's, whose backticks suit a terminal. */
export const inProse = (message: string): string => message.replace(/`([^`\n]*)`/g, "“$1”");
