/** For a part that scrolls and may hold nothing to press: without the focus, the keyboard could not scroll it. */
export const SCROLLS_BY_KEY = { tabIndex: 0 };
