/** The routes of the table that this page shows. They know a person by the token that they came in with. */

import { Credentials } from "./credentials";
import { fetchWith } from "./owner";

export const tableId = (): string => location.pathname.split("/")[2] ?? "";

export function askTable(route: string, init: RequestInit = { method: "POST" }): Promise<Response> {
  return fetchWith(new Credentials(tableId()).hello().token, `/t/${tableId()}/${route}`, init);
}
