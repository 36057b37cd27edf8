/** A link cannot carry a secret, so a file is fetched first and then handed to the browser. */

const KEPT_FOR = 60_000;

export async function saveFile(response: Response): Promise<void> {
  const disposition = response.headers.get("content-disposition") ?? "";
  const name = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1] ?? /filename="([^"]+)"/.exec(disposition)?.[1];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(name ?? "");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}
