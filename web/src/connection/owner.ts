/** Requests that need the owner's secret. */

import { secretFromAddress, showFragment } from "./credentials";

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

export function fetchAsOwner(path: string, init: RequestInit = {}): Promise<Response> {
  const secret = secretFromAddress("owner");
  showFragment("");
  return fetchWith(secret, path, init);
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
